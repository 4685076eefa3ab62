import { commonestColor, greedyRoute, largestRegion } from '../../engine/analysis/greedy.js';
import type { Board } from '../../engine/board.js';
import { search } from '../../engine/solver/search.js';
import type { Pausable } from '../../engine/pausable.js';

/** A board's route lengths. No puzzle is given out before they are known. */
export interface RouteLengths {
  readonly shortest: number;
  readonly lowerBound: number;
  readonly largestRegion: number;
  readonly commonestColor: number;
}

export function* measureRoutes(board: Board): Pausable<RouteLengths> {
  const largest = (yield* greedyRoute(board, largestRegion)).length;
  const commonest = (yield* greedyRoute(board, commonestColor)).length;
  const { moves, lowerBound } = yield* search(board);
  const shortest = Math.min(moves.length, largest, commonest);
  return { shortest, lowerBound, largestRegion: largest, commonestColor: commonest };
}

export function describeLengths(lengths: RouteLengths): string {
  const { shortest, lowerBound, largestRegion, commonestColor } = lengths;
  const best =
    shortest === lowerBound
      ? `The optimum is ${movesText(shortest)}, proven.`
      : `The best known route has ${movesText(shortest)}, and none has fewer than ${lowerBound}.`;
  const greedy = Math.min(largestRegion, commonestColor) > shortest ? 'misses' : 'finds';
  return `${best} Greedy play ${greedy} it: largest region takes ${largestRegion}, and commonest color ${commonestColor}.`;
}

export function movesText(count: number): string {
  return `${count} ${new Intl.PluralRules('en').select(count) === 'one' ? 'move' : 'moves'}`;
}
