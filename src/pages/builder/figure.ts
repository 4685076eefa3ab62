// A figure's moves and marks outlast changes to its board. What no longer fits is passed over.
import { MAX_SIDE, paletteOf, type Board } from '../../engine/rules/board.js';
import { ENGLISH_LABELS } from '../../engine/rules/color-labels.js';
import { MAX_MOVES } from '../../engine/rules/game.js';
import { givesNames, readPalette } from '../../engine/settings/palette.js';
import { lookOf, paletteText } from './colors.js';
import type { Design } from './design.js';
import type { Editor } from './editor.js';

export function movesOf({ puzzles: [{ board }], moves }: Design): number[] {
  const colors = paletteOf(board);
  return moves
    .filter((color) => colors.includes(color))
    .filter((color, at, kept) => color !== (kept[at - 1] ?? board.tiles[0]));
}

/** Those that a reader sees played, before pressing anything. */
export function openingMoves(design: Design): number[] {
  return movesOf(design).slice(0, design.shownAs === 'replay' ? design.opensAfter : Infinity);
}

/** A mark is a tile's number on the widest board, so that a change of width does not move it. */
export function markAt({ width }: Board, tile: number): number {
  return Math.floor(tile / width) * MAX_SIDE + (tile % width);
}

export function markedTiles({ puzzles: [{ board }], marks }: Design): number[] {
  return [...board.tiles.keys()].filter((tile) => marks.includes(markAt(board, tile)));
}

export function figureAttributesOf(design: Design): Record<string, string> {
  const hasOwnNames = givesNames(readPalette(paletteText(design)));
  const { names } = hasOwnNames ? lookOf(design).t.labels : ENGLISH_LABELS;
  const moves = movesOf(design).map((color) => names[color]);
  const highlight = markedTiles(design).join(' ');
  const step = design.shownAs === 'replay' && openingMoves(design).length;
  return {
    mode: design.shownAs,
    ...(moves.length > 0 && { moves: moves.join(', ') }),
    ...(step && { step: String(step) }),
    ...(highlight && { highlight }),
    // Beside a palette's names, `moves` has the language's, so no page may choose another.
    ...(hasOwnNames && { lang: design.lang }),
  };
}

/** The region's own color is no move, and nor is one that the board lacks. */
export function playMove(editor: Editor, color: number): void {
  const before = movesOf(editor.design);
  if (before.length === MAX_MOVES)
    return editor.complain('painter', `A figure holds at most ${MAX_MOVES} moves.`);
  const moves = movesOf({ ...editor.design, moves: [...before, color] });
  if (moves.length > before.length) editor.update({ moves });
}

export function takeBack(editor: Editor): void {
  const moves = movesOf(editor.design);
  if (moves.length > 0) editor.update({ moves: moves.slice(0, -1) });
}

export function toggleMark(editor: Editor, tile: number): void {
  const [{ marks }, mark] = [editor.design, markAt(editor.puzzle.board, tile)];
  editor.update({
    marks: marks.includes(mark) ? marks.filter((each) => each !== mark) : [...marks, mark],
  });
}
