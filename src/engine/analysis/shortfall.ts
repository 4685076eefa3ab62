import type { Board } from '../board.js';
import type { Pausable } from '../pausable.js';
import { Budget, defaultMaxStates } from '../solver/budget.js';
import { routeWithin, search, type Solution } from '../solver/search.js';

/** What the board needs, if the limit is proven too low. A generous limit costs almost nothing. */
export function* findShortfall(board: Board, limit: number): Pausable<Solution | null> {
  const answer = yield* routeWithin(board, limit, new Budget(defaultMaxStates(board)));
  if (answer !== 'none') return null;
  const solution = yield* search(board);
  return solution.lowerBound > limit ? solution : { ...solution, lowerBound: limit + 1 };
}
