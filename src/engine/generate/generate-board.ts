import { rateDifficulty, type Difficulty } from '../analysis/difficulty.js';
import {
  checkedBoard,
  MAX_COLORS,
  MAX_SIDE,
  MIN_COLORS,
  MIN_SIDE,
  type Board,
} from '../rules/board.js';
import { finish } from '../pausable.js';
import { PuzzleError } from '../puzzle-error.js';
import { boardFrom, readDifficulty } from './recipe.js';
import { search } from '../solver/search.js';

export interface GenerateOptions {
  /** Default 5. */
  readonly width?: number;
  /** Default: the width. */
  readonly height?: number;
  /** Default 4. */
  readonly colors?: number;
  readonly difficulty?: Difficulty;
}

/**
 * The board that the element gives for the same attributes. `daily` is an ordinary seed here.
 * @throws A RangeError for a bad option.
 */
export function generateBoard(seed: string, options: GenerateOptions = {}): Board {
  if (typeof seed !== 'string') throw new PuzzleError('not-text', 'A seed must be text.');
  const { width = 5, height = width, colors = 4 } = options;
  checkOption('width', width, MIN_SIDE, MAX_SIDE);
  checkOption('height', height, MIN_SIDE, MAX_SIDE);
  checkOption('colors', colors, MIN_COLORS, Math.min(MAX_COLORS, width * height));

  const shape = { width, height, colors };
  let difficulty;
  try {
    if (options.difficulty != null) difficulty = readDifficulty(String(options.difficulty), shape);
  } catch (cause) {
    throw new RangeError((cause as Error).message, { cause });
  }
  return finish(boardFrom({ seed: seed.trim(), ...shape, difficulty }));
}

/** Null when the optimum or the sacrifices cannot be proven within the default budget. */
export function difficultyOf(board: Board): Difficulty | null {
  const checked = checkedBoard(board);
  return finish(rateDifficulty(checked, finish(search(checked))));
}

function checkOption(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}
