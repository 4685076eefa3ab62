import type { Board } from '../rules/board.js';
import type { Solution } from '../solver/search.js';
import type { Pausable } from '../pausable.js';
import { takeCensus, type Census } from './census.js';
import { commonestColor, greedyRoute, largestRegion } from './greedy.js';
import { judgeGreedyPlay, type GreedyVerdict } from './sacrifices.js';

/** What the lesson knows about a board, whoever plays it. */
export interface BoardAnalysis {
  readonly largestRegion: readonly number[];
  readonly commonestColor: readonly number[];
  readonly census: Census;
  /** Null without a proof. */
  readonly verdict: GreedyVerdict | null;
}

export function* analyzeBoard(board: Board, solution: Solution): Pausable<BoardAnalysis> {
  return {
    largestRegion: yield* greedyRoute(board, largestRegion),
    commonestColor: yield* greedyRoute(board, commonestColor),
    census: yield* takeCensus(board),
    verdict: yield* judgeGreedyPlay(board, solution),
  };
}

/** An unproven solution can be beaten, and the shorter route is then the best known. */
export function improve(solution: Solution, moves: readonly number[]): Solution {
  const { lowerBound } = solution;
  const isShorter = moves.length < solution.moves.length;
  return isShorter ? { moves, lowerBound, proven: moves.length === lowerBound } : solution;
}
