import type { Board } from '../rules/board.js';
import type { Pausable } from '../pausable.js';
import { Budget, defaultMaxStates } from '../solver/budget.js';
import { routeWithin, search, type Solution } from '../solver/search.js';

/**
 * Null if the limit can be met, which costs almost nothing for a generous one. Otherwise the best
 * route found, whose lower bound is over the limit only if that is proven too low.
 */
export function* findShortfall(board: Board, limit: number): Pausable<Solution | null> {
  const answer = yield* routeWithin(board, limit, new Budget(defaultMaxStates(board)));
  if (Array.isArray(answer)) return null;
  const solution = yield* search(board);
  if (solution.moves.length <= limit) return null;
  if (answer === 'unknown' || solution.lowerBound > limit) return solution;
  return { ...solution, lowerBound: limit + 1 };
}
