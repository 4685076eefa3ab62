import type { Board } from '../rules/board.js';
import { lastGain, replay } from '../rules/flood.js';
import type { Pausable } from '../pausable.js';
import type { Solution } from '../solver/search.js';
import { commonestColor, greedyOption, largestRegion } from './greedy.js';
import { OptimalRoutes } from './optimal-routes.js';

export interface Gain {
  readonly color: number;
  readonly tiles: number;
}

/** A move at which another color would have taken in more tiles. */
export interface Sacrifice {
  /** Its place in the route, from 0. */
  readonly index: number;
  readonly taken: Gain;
  readonly passedUp: Gain;
}

/** What a board's optimal routes say about greedy play. */
export interface GreedyVerdict {
  /** An optimal route with the fewest sacrifices, and those sacrifices. */
  readonly route: readonly number[];
  readonly sacrifices: readonly Sacrifice[];
  /** Whether each strategy reaches the optimum under some tie-break. */
  readonly canWin: { readonly largestRegion: boolean; readonly commonestColor: boolean };
}

/** Null without a proof. */
export function* judgeGreedyPlay(board: Board, solution: Solution): Pausable<GreedyVerdict | null> {
  if (!solution.proven) return null;
  const routes = new OptimalRoutes(board, solution.moves);
  const byCommonest = yield* routes.find(commonestColor, 0);
  for (let allowed = 0; ; allowed++) {
    const route = yield* routes.find(largestRegion, allowed);
    if (route === 'unknown') return null;
    if (route === 'none') continue;
    const canWin = { largestRegion: allowed === 0, commonestColor: Array.isArray(byCommonest) };
    return { route, sacrifices: sacrificesOn(board, route), canWin };
  }
}

function sacrificesOn(board: Board, route: readonly number[]): Sacrifice[] {
  return route.flatMap((color, index) => {
    const now = replay(board, route.slice(0, index));
    const biggest = greedyOption(now, largestRegion)!;
    const taken = { color, tiles: lastGain(replay(now, [color])) };
    const passedUp = { color: biggest.color, tiles: lastGain(biggest.next) };
    return taken.tiles < passedUp.tiles ? [{ index, taken, passedUp }] : [];
  });
}
