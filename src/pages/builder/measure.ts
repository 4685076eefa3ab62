import { improve } from '../../engine/analysis/board-analysis.js';
import { rateDifficulty, type Difficulty } from '../../engine/analysis/difficulty.js';
import { commonestColor, greedyRoute, largestRegion } from '../../engine/analysis/greedy.js';
import type { Board } from '../../engine/rules/board.js';
import type { Pausable } from '../../engine/pausable.js';
import { search, type Solution } from '../../engine/solver/search.js';

/** What is known of a board. No puzzle is given out before this is. */
export interface Measure extends Solution {
  /** Null without a proof. */
  readonly difficulty: Difficulty | null;
}

export function* measure(board: Board): Pausable<Measure> {
  let solution = yield* search(board);
  for (const strategy of [largestRegion, commonestColor]) {
    solution = improve(solution, yield* greedyRoute(board, strategy));
  }
  return { ...solution, difficulty: yield* rateDifficulty(board, solution) };
}

const MEANINGS: Record<Difficulty, string> = {
  easy: 'you can take the biggest gain every time',
  medium: 'you must resist the biggest gain once',
  hard: 'you must resist the biggest gain twice or more',
};

export function describeDifficulty(difficulty: Difficulty): string {
  return `The board is ${difficulty}: ${MEANINGS[difficulty]}.`;
}

export function describeMeasure({ moves, lowerBound, proven, difficulty }: Measure): string {
  const best = proven
    ? `The optimum is ${movesText(moves.length)}, proven.`
    : `The best known route has ${movesText(moves.length)}, and none has fewer than ${lowerBound}.`;
  return difficulty ? `${best} ${describeDifficulty(difficulty)}` : best;
}

export function movesText(count: number): string {
  return `${count} ${new Intl.PluralRules('en').select(count) === 'one' ? 'move' : 'moves'}`;
}
