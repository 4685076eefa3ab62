import type { Board } from '../rules/board.js';
import type { Pausable } from '../pausable.js';
import type { Solution } from '../solver/search.js';
import { largestRegion } from './greedy.js';
import { OptimalRoutes } from './optimal-routes.js';

/** By the fewest sacrifices on any optimal route: none, one, or more. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** Null when the optimum or the sacrifices cannot be proven within the budget. */
export function* rateDifficulty(
  board: Board,
  { moves, proven }: Solution,
  maxStates?: number,
): Pausable<Difficulty | null> {
  if (!proven) return null;
  const routes = new OptimalRoutes(board, moves, maxStates);
  for (const sacrifices of [0, 1]) {
    const route = yield* routes.find(largestRegion, sacrifices);
    if (route !== 'none') return route === 'unknown' ? null : DIFFICULTIES[sacrifices];
  }
  return 'hard';
}
