import { rateDifficulty, type Difficulty } from '../../engine/analysis/difficulty.js';
import { commonestColor, greedyRoute, largestRegion } from '../../engine/analysis/greedy.js';
import type { Board } from '../../engine/board.js';
import { search } from '../../engine/solver/search.js';
import type { Pausable } from '../../engine/pausable.js';

/** A board's route lengths. No puzzle is given out before they are known. */
export interface RouteLengths {
  readonly shortest: number;
  readonly lowerBound: number;
  /** Null without a proof. */
  readonly difficulty: Difficulty | null;
}

export function* measureRoutes(board: Board): Pausable<RouteLengths> {
  const largest = (yield* greedyRoute(board, largestRegion)).length;
  const commonest = (yield* greedyRoute(board, commonestColor)).length;
  const solution = yield* search(board);
  const { moves, lowerBound } = solution;
  const shortest = Math.min(moves.length, largest, commonest);
  return { shortest, lowerBound, difficulty: yield* rateDifficulty(board, solution) };
}

const MEANINGS: Record<Difficulty, string> = {
  easy: 'taking a biggest gain every time can reach it',
  medium: 'reaching it means passing up a bigger gain once',
  hard: 'reaching it means passing up a bigger gain twice or more',
};

export function describeLengths(lengths: RouteLengths): string {
  const { shortest, lowerBound, difficulty } = lengths;
  const best =
    shortest === lowerBound
      ? `The optimum is ${movesText(shortest)}, proven.`
      : `The best known route has ${movesText(shortest)}, and none has fewer than ${lowerBound}.`;
  return difficulty ? `${best} The board is ${difficulty}: ${MEANINGS[difficulty]}.` : best;
}

export function movesText(count: number): string {
  return `${count} ${new Intl.PluralRules('en').select(count) === 'one' ? 'move' : 'moves'}`;
}
