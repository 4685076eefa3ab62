import { playRoute, solve, type Board } from '../../engine/index.js';

export interface LosingMove {
  readonly color: number;
  /** The moves played before it. */
  readonly before: readonly number[];
  /** Whether those had flooded the board, so that the run was won but for this move. */
  readonly wasFlooded: boolean;
}

/**
 * The first move after which the board could not be flooded within the limit. Every deadlocked run
 * has one: Check costs a strike only once the moves are used up.
 */
export function firstLosingMove(
  board: Board,
  history: readonly number[],
  limit: number,
): LosingMove {
  const index = history.findIndex((_, index) => {
    const position = playRoute(board, history.slice(0, index + 1));
    const movesNeeded = position.flooded ? 0 : solve(position).lowerBound;
    return index + 1 + movesNeeded > limit;
  });
  const before = history.slice(0, index);
  return { color: history[index], before, wasFlooded: playRoute(board, before).flooded };
}
