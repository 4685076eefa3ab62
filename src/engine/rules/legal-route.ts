import { paletteOf, type Board } from './board.js';
import { ENGLISH_LABELS } from './color-labels.js';
import { MAX_MOVES } from './game.js';
import { PuzzleError } from '../puzzle-error.js';

/** A move that has not been checked yet. */
export interface GivenMove {
  readonly color: unknown;
  /** How an error refers to it: as its author wrote it. */
  readonly written: string;
}

/** An error at a move, given by its index from 0. */
export function moveError(index: number, written: string, problem: string): PuzzleError {
  return new PuzzleError('moves', `Move ${index + 1}, ${written}, ${problem}.`);
}

/** The moves' colors. Throws at the first that the rules do not allow on `board`. */
export function legalRoute(
  board: Board,
  moves: Iterable<GivenMove>,
  { names = ENGLISH_LABELS.names, palette = paletteOf(board) } = {},
): number[] {
  const route: number[] = [];
  for (const { color, written } of moves) {
    const refusal = (problem: string): PuzzleError => moveError(route.length, written, problem);
    if (route.length === MAX_MOVES) throw refusal(`is past the limit of ${MAX_MOVES}`);
    if (typeof color !== 'number') throw refusal('is not a number');
    if (!palette.includes(color)) {
      const colors = palette.map((id) => `${names[id]} (${id})`).join(', ');
      throw refusal(`is not a color of this board, which has ${colors}`);
    }
    if (color === (route.at(-1) ?? board.tiles[0])) {
      throw refusal('is already the color of the region');
    }
    route.push(color);
  }
  return route;
}
