import { paletteOf, toRows } from '../engine/rules/board.js';
import { replay } from '../engine/rules/flood.js';
import { describeMove, sentences } from '../view/text/sentences.js';
import type { Scene } from './scene.js';

/** Enough to play the board, or to follow the figure, without seeing it. */
export function altText({ board, moves, step, highlight, caption, look: { t } }: Scene): string {
  const position = replay(board, moves.slice(0, step));
  const key = paletteOf(board).map((color) => `${t.letter(color)} = ${t.color(color)}`);
  const tiles = position.tiles.map((color, tile) =>
    highlight.has(tile) ? `(${t('highlighted', { tile: t.letter(color) })})` : t.letter(color),
  );
  const rows = toRows(tiles, board.width).map((row) => row.join(' '));
  const labelled = (name: string, value: string): string => `${t('labelled', { name, value })}.`;

  return sentences(
    `${t('name')}, ${board.width}×${board.height}.`,
    moves.length
      ? labelled(caption || t('moves'), moves.map(t.color).join(', '))
      : caption.replace(/\)$/, ').'),
    step > 0 && describeMove(t, position),
    `${key.join(', ')}.`,
    labelled(t('board'), rows.join('; ')),
  );
}
