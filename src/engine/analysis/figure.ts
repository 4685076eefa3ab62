import type { Board } from '../rules/board.js';
import type { RouteName } from '../notation/moves.js';
import type { Pausable } from '../pausable.js';
import { boardFrom, type Recipe } from '../generate/recipe.js';
import { search } from '../solver/search.js';
import { commonestColor, greedyRoute, largestRegion } from './greedy.js';
import { OptimalRoutes } from './optimal-routes.js';

/** A route to show. */
export interface Figure {
  readonly board: Board;
  readonly moves: readonly number[];
  /** The key of the route's name. Moves that an author wrote out have none. */
  readonly name?: 'optimalRoute' | 'bestKnown' | 'largestRegion' | 'commonestColor';
}

export function* findFigure(board: Board, route: RouteName | number[]): Pausable<Figure> {
  if (Array.isArray(route)) return { board, moves: route };
  if (route === 'largest-region') {
    return { board, name: 'largestRegion', moves: yield* greedyRoute(board, largestRegion) };
  }
  if (route === 'commonest-color') {
    return { board, name: 'commonestColor', moves: yield* greedyRoute(board, commonestColor) };
  }
  const { moves, proven } = yield* search(board);
  // The first in color-id order, so that a new solver cannot change a figure under its prose.
  const first = proven && (yield* new OptimalRoutes(board, moves).find(() => 0, 0));
  return Array.isArray(first)
    ? { board, name: 'optimalRoute', moves: first }
    : { board, name: 'bestKnown', moves };
}

export function* findSolved(recipe: Recipe): Pausable<Figure> {
  return yield* findFigure(yield* boardFrom(recipe), 'optimal');
}
