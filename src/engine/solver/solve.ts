import { checkedBoard, type Board } from '../rules/board.js';
import { finish, finishInSlices, type SliceOptions, type Pausable } from '../pausable.js';
import { search, type Solution } from './search.js';

export interface SolveOptions {
  /** The budget, in states. The default depends on the board's size alone. At most 20 million. */
  readonly maxStates?: number;
}

export type SolveAsyncOptions = SolveOptions & SliceOptions;

/** A shortest route, or past the budget a good one, with a lower bound. */
export function solve(board: Board, options: SolveOptions = {}): Solution {
  return finish(checkedSearch(board, options));
}

/** The same search as `solve`, with the same result, in slices that leave the page responsive. */
export async function solveAsync(board: Board, options: SolveAsyncOptions = {}): Promise<Solution> {
  return finishInSlices(checkedSearch(board, options), options);
}

function checkedSearch(board: Board, { maxStates }: SolveOptions): Pausable<Solution> {
  const checked = checkedBoard(board);
  if (maxStates !== undefined && (Number.isNaN(Number(maxStates)) || maxStates < 0)) {
    throw new RangeError(`maxStates must be 0 or more, not ${maxStates}.`);
  }
  return search(checked, maxStates);
}
