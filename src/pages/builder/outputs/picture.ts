import { paletteOf, toRows, type Board } from '../../../engine/board.js';
import { COLORS } from '../../../view/colors.js';
import { createTranslator } from '../../../view/text/translator.js';
import type { Release } from './markup.js';

const PICTURE_SIDE = 1000;
const MARGIN = 20;

const english = createTranslator([]);

/** The starting board as a PNG, with its letters and its corner marked. */
export function boardPicture({ width, height, tiles }: Board): Promise<Blob> {
  const side = Math.floor(PICTURE_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(width * side + 2 * MARGIN, height * side + 2 * MARGIN);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(MARGIN, MARGIN);
  pen.font = `bold ${side * 0.45}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';

  tiles.forEach((color, tile) => {
    const [x, y] = [(tile % width) * side, Math.floor(tile / width) * side];
    const [fill, ink] = COLORS[color];
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(x + side * 0.03, y + side * 0.03, side * 0.94, side * 0.94, side * 0.14);
    pen.fill();
    pen.fillStyle = ink;
    pen.fillText(english.letter(color), x + side / 2, y + side * 0.52);
  });

  pen.fillStyle = '#10151c';
  pen.fill(new Path2D(`M0 0h${side * 0.36}L0 ${side * 0.36}z`));
  return canvas.convertToBlob({ type: 'image/png' });
}

/** Enough to play the board without seeing the picture. */
export function altText({ board, mode, limit }: Release): string {
  const key = paletteOf(board).map(
    (color) => `${english.letter(color)} is ${english.color(color)}`,
  );
  const rows = toRows(board.tiles, board.width).map((row) => row.map(english.letter).join(' '));
  return [
    `A Flood-It board, ${board.width} tiles wide and ${board.height} tall.`,
    mode === 'challenge' ? english('goal', { count: limit }) : english('practiceGoal'),
    `${key.join(', ')}.`,
    `Rows from the top: ${rows.join('; ')}.`,
  ].join(' ');
}
