import type { Picture } from '../../../picture/picture.js';
import { DARK } from '../../../view/colors.js';
import { toBase64 } from '../../shared/base64.js';

/** Pixels of the PNG for each of the picture's. */
const SCALE = 2.5;
/** Above the picture, for a title. */
const TITLE_BAND = 90;
const MARGIN = 20;

/** Base64 has nothing that Markdown or a template language would change. */
export function dataUrl({ svg }: Picture): string {
  return `data:image/svg+xml;base64,${toBase64(svg)}`;
}

export async function toPng(picture: Picture, title?: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: dataUrl(picture) });
  await image.decode();

  const [width, height] = [picture.width * SCALE, picture.height * SCALE];
  const top = MARGIN + (title ? TITLE_BAND : 0);
  const canvas = new OffscreenCanvas(width + 2 * MARGIN, top + height + MARGIN);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, MARGIN, top, width, height);
  if (title) drawTitle(pen, title, width);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** One large line, or else two smaller ones, parted at the first space past the middle. */
function drawTitle(pen: OffscreenCanvasRenderingContext2D, title: string, room: number): void {
  const middle = pen.canvas.width / 2;
  pen.fillStyle = DARK;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.font = 'bold 52px system-ui, sans-serif';
  if (pen.measureText(title).width <= room) return pen.fillText(title, middle, MARGIN + 38);

  const gap = title.indexOf(' ', title.length / 2);
  const lines = gap < 0 ? [title] : [title.slice(0, gap), title.slice(gap + 1)];
  pen.font = 'bold 32px system-ui, sans-serif';
  lines.forEach((line, at) => pen.fillText(line, middle, MARGIN + 20 + at * 36, room));
}
