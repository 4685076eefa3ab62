import { DIFFICULTIES, rateDifficulty, type Difficulty } from '../analysis/difficulty.js';
import { paletteOf, type Board } from '../rules/board.js';
import { clumped, seededBoard } from './seeded-board.js';
import type { Pausable } from '../pausable.js';
import { PuzzleError, quote } from '../puzzle-error.js';
import { search } from '../solver/search.js';

/** All that a generated board follows from. */
export interface Recipe {
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  readonly colors: number;
  readonly difficulty?: Difficulty;
}

type Shape = Pick<Recipe, 'width' | 'height' | 'colors'>;

export const DIFFICULTY_RANGE = 'sides of 4 to 10 and 3 to 6 colors';

export function allowsDifficulty({ width, height, colors }: Shape): boolean {
  return (
    Math.min(width, height) >= 4 && Math.max(width, height) <= 10 && colors >= 3 && colors <= 6
  );
}

export function readDifficulty(text: string, shape: Shape): Difficulty {
  const difficulty = DIFFICULTIES.find((name) => name === text.trim().toLowerCase());
  if (difficulty && allowsDifficulty(shape)) return difficulty;
  const found = `${shape.width}x${shape.height} with ${shape.colors}`;
  const problem = difficulty
    ? `needs ${DIFFICULTY_RANGE}, not ${found}`
    : `must be easy, medium or hard, not ${quote(text)}`;
  throw new PuzzleError('difficulty', `difficulty ${problem}.`);
}

/**
 * The first of the seed's candidates that has the difficulty, and needs more moves than it has
 * colors. Published puzzles depend on this. Both are exact facts, which no new solver can change.
 */
export function* boardFrom({ seed, width, height, colors, difficulty }: Recipe): Pausable<Board> {
  if (!difficulty) return seededBoard(seed, width, height, colors);
  for (let candidate = 0; ; candidate++) {
    const name = `${candidate}:${difficulty}:${seed}`;
    // Few large boards are easy. Bigger patches make more of them so, and keep the search short.
    const clumps = difficulty === 'hard' ? 0 : (candidate % 24) * Math.floor((width * height) / 16);
    const board = clumped(seededBoard(name, width, height, colors), name, clumps);
    if (paletteOf(board).length < colors) continue;
    const solution = yield* search(board, Infinity);
    if (solution.moves.length <= colors) continue;
    if ((yield* rateDifficulty(board, solution, Infinity)) === difficulty) return board;
  }
}
