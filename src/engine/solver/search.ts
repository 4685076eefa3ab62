import type { Board } from '../rules/board.js';
import type { Pausable } from '../pausable.js';
import { Block, EVERY_LANE, LANES } from './block.js';
import { Budget, defaultMaxStates } from './budget.js';
import { buildGraph } from './graph.js';
import { sweep } from './sweep.js';

/** How many states each sweep may keep in a layer. */
const SWEEP_WIDTHS = [LANES, 512, Infinity];

export interface Solution {
  /** Always floods the board. */
  readonly moves: readonly number[];
  /** No route is shorter. */
  readonly lowerBound: number;
  /** Whether `moves.length === lowerBound`. */
  readonly proven: boolean;
}

/** Whether the board is small enough to be solved and proven on the spot. */
export function isSmall({ width, height }: Pick<Board, 'width' | 'height'>): boolean {
  return width * height <= 25;
}

/** A number of moves that no route can beat, found with no search. */
export function instantLowerBound(board: Board): number {
  const graph = buildGraph(board);
  const block = new Block(graph);
  let bound = graph.groups.length;
  for (; !block.clearColors(EVERY_LANE); bound++) block.playEveryColor(EVERY_LANE);
  return bound;
}

/**
 * Each sweep is wider than the last, and looks only for a shorter route. One that has room for every
 * state that might lead to one is a proof. A proof costs far less when it starts from a shortest
 * route, which the middle sweep nearly always finds up to 24×24.
 */
export function* search(board: Board, maxStates = defaultMaxStates(board)): Pausable<Solution> {
  const graph = buildGraph(board);
  const budget = new Budget(maxStates);
  let moves: readonly number[] = [];
  let shortest = Infinity;
  let lowerBound = 0;

  for (const width of SWEEP_WIDTHS) {
    if (lowerBound === shortest || (moves.length && budget.isSpent)) break;
    const result = yield* sweep(graph, width, shortest, budget);
    moves = result.moves ?? moves;
    shortest = moves.length;
    lowerBound = Math.max(lowerBound, Math.min(shortest, result.shortestDropped));
  }
  return { moves, lowerBound, proven: lowerBound === shortest };
}

/** `none` is a proof, and `unknown` means that the budget ran out. */
export type Answer = readonly number[] | 'none' | 'unknown';

/** Any route of at most `limit` moves. */
export function* routeWithin(board: Board, limit: number, budget: Budget): Pausable<Answer> {
  const graph = buildGraph(board);
  for (const width of [LANES, Infinity]) {
    const { moves, shortestDropped } = yield* sweep(graph, width, limit + 1, budget);
    if (moves || shortestDropped > limit) return moves ?? 'none';
  }
  return 'unknown';
}
