import type { Board } from '../rules/board.js';
import { replay } from '../rules/flood.js';
import { search, type Solution } from '../solver/search.js';
import type { Pausable } from '../pausable.js';

export interface LosingMove {
  /** Its place in the history, from 0. */
  readonly index: number;
  /** A color that would have kept the optimum in reach. */
  readonly better: number;
}

/** `unknown` when a search ran out of budget before it could tell. */
export type Review = LosingMove | 'none' | 'unknown';

/** Finds the first move after which the board can no longer be flooded in the optimum. */
export function* reviewRun(
  board: Board,
  history: readonly number[],
  optimal: Solution,
  maxStates?: number,
): Pausable<Review> {
  if (!optimal.proven) return 'unknown';

  let route = optimal.moves;
  for (const [index, color] of history.entries()) {
    if (color === route[0]) {
      route = route.slice(1);
      continue;
    }
    const rest = yield* search(replay(board, history.slice(0, index + 1)), maxStates);
    if (rest.lowerBound >= route.length) return { index, better: route[0] };
    if (rest.moves.length >= route.length) return 'unknown';
    route = rest.moves;
  }
  return 'none';
}
