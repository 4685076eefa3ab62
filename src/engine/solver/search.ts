import type { Board } from '../board.js';
import type { Pausable } from '../pausable.js';
import { RelaxedGame } from './bound.js';
import { Budget, defaultMaxStates } from './budget.js';
import { buildGraph } from './graph.js';
import { Layer } from './layer.js';
import { sweep } from './sweep.js';

export interface Solution {
  /** Always floods the board. */
  readonly moves: readonly number[];
  /** No route is shorter. */
  readonly lowerBound: number;
  /** Whether `moves.length === lowerBound`. */
  readonly proven: boolean;
}

/** A narrow sweep nearly always finds a shortest route, so the last has only to rule out others. */
const WIDTHS = [8, 64, Infinity];

/** Whether the board is small enough to be solved and proven on the spot. */
export function isSmall({ tiles }: Board): boolean {
  return tiles.length <= 25;
}

/** A number of moves that no route can beat, found with no search. */
export function instantLowerBound(board: Board): number {
  const graph = buildGraph(board);
  const start = new Layer(graph, 1);
  new RelaxedGame(graph).bound(start, 0);
  return start.bounds[0];
}

/**
 * Sweeps the game with ever wider beams, each looking only for a route shorter than the best so
 * far. A sweep that had room for every state that might lead to one is a proof.
 */
export function* search(board: Board, maxStates = defaultMaxStates(board)): Pausable<Solution> {
  const graph = buildGraph(board);
  const budget = new Budget(maxStates);
  let moves: readonly number[] = [];
  let shortest = graph.size > 1 ? Infinity : 0;
  let lowerBound = 0;

  for (const width of WIDTHS) {
    if (lowerBound === shortest) break;
    const result = yield* sweep(graph, width, shortest, budget);
    moves = result.moves ?? moves;
    shortest = moves.length;
    lowerBound = Math.max(lowerBound, Math.min(shortest, result.shortestDropped));
  }
  return { moves, lowerBound, proven: lowerBound === shortest };
}
