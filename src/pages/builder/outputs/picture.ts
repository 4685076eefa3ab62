import { paletteOf, toRows } from '../../../engine/rules/board.js';
import { DARK } from '../../../view/colors.js';
import type { Translator } from '../../../view/text/translator.js';
import { lookOf } from '../colors.js';
import { titleOf, type SolvedDesign } from '../design.js';
import { drawBoard } from './picture-board.js';

const PICTURE_SIDE = 1000;
const MARGIN = 20;
/** Above the board, for the title and the goal. */
const HEADER = 130;

/** What each letter stands for. */
function colorKey(t: Translator, colors: readonly number[]): string {
  return colors.map((color) => `${t.letter(color)} = ${t.color(color)}`).join(', ');
}

/** The starting board as a PNG, with its title, its goal, its letters and its corner marked. */
export function boardPicture(solved: SolvedDesign): Promise<Blob> {
  const { board } = solved.puzzles[solved.selected];
  const { width, height } = board;
  const side = Math.floor(PICTURE_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(
    PICTURE_SIDE + 2 * MARGIN,
    HEADER + height * side + 2 * MARGIN,
  );
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';

  pen.fillStyle = DARK;
  drawTitle(pen, titleOf(solved));
  pen.font = '32px system-ui, sans-serif';
  pen.fillText(goalOf(solved), canvas.width / 2, MARGIN + 92, PICTURE_SIDE);

  pen.translate((canvas.width - width * side) / 2, HEADER + MARGIN);
  drawBoard(pen, lookOf(solved), board, side);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** One large line, or else two smaller ones, parted at the first space past the middle. */
function drawTitle(pen: OffscreenCanvasRenderingContext2D, title: string): void {
  const middle = pen.canvas.width / 2;
  pen.font = 'bold 52px system-ui, sans-serif';
  if (pen.measureText(title).width <= PICTURE_SIDE) return pen.fillText(title, middle, MARGIN + 30);

  const gap = title.indexOf(' ', title.length / 2);
  const lines = gap < 0 ? [title] : [title.slice(0, gap), title.slice(gap + 1)];
  pen.font = 'bold 32px system-ui, sans-serif';
  lines.forEach((line, at) => pen.fillText(line, middle, MARGIN + 12 + at * 36, PICTURE_SIDE));
}

function goalOf(solved: SolvedDesign): string {
  const { t } = lookOf(solved);
  const { limit } = solved.puzzles[solved.selected];
  return solved.mode === 'challenge' ? t('goal', { count: limit }) : t('practiceGoal');
}

/** Enough to play the board without seeing the picture. */
export function altText(solved: SolvedDesign): string {
  const { t } = lookOf(solved);
  const { board } = solved.puzzles[solved.selected];
  const rows = toRows(board.tiles, board.width).map((row) => row.map(t.letter).join(' '));
  return [
    `${t('name')}, ${board.width}×${board.height}.`,
    goalOf(solved),
    `${colorKey(t, paletteOf(board))}.`,
    `${t('labelled', { name: t('board'), value: rows.join('; ') })}.`,
  ].join(' ');
}
