import type { Board } from '../rules/board.js';
import type { Position } from '../rules/flood.js';
import type { Pausable } from '../pausable.js';
import { Budget, defaultMaxStates } from '../solver/budget.js';
import { routeWithin, type Answer } from '../solver/search.js';
import { optionsAt, type Strategy } from './greedy.js';

/**
 * Walks every optimal route of a board, real move by real move. The solver is asked only whether
 * a position can still be flooded in time: its own shortcuts keep the optimum, but skip routes.
 */
export class OptimalRoutes {
  readonly #board: Board;
  readonly #known: readonly number[];
  readonly #budget: Budget;
  readonly #finishes = new Map<string, Answer>();

  /** @param known Any one optimal route. */
  constructor(board: Board, known: readonly number[], maxStates = defaultMaxStates(board)) {
    this.#board = board;
    this.#known = known;
    this.#budget = new Budget(maxStates);
  }

  /** The first, in color-id order, that goes against the strategy at most `sacrifices` times. */
  find(strategy: Strategy, sacrifices: number): Pausable<Answer> {
    return this.#descend(this.#board, this.#known, strategy, sacrifices, new Set());
  }

  *#descend(
    now: Board,
    known: readonly number[],
    strategy: Strategy,
    sacrifices: number,
    deadEnds: Set<string>,
  ): Pausable<Answer> {
    if (known.length === 0) return [];
    yield this.#budget.spend(1);
    for (const { color, next, isGreedy } of optionsAt(now, strategy)) {
      const left = isGreedy ? sacrifices : sacrifices - 1;
      const key = `${left}:${keyOf(next, known.length)}`;
      if (left < 0 || deadEnds.has(key)) continue;

      const finish =
        color === known[0] ? known.slice(1) : yield* this.#finish(next, known.length - 1);
      const rest =
        typeof finish === 'string'
          ? finish
          : yield* this.#descend(next, finish, strategy, left, deadEnds);
      if (rest !== 'none') return rest === 'unknown' ? rest : [color, ...rest];
      deadEnds.add(key);
    }
    return 'none';
  }

  *#finish(position: Position, moves: number): Pausable<Answer> {
    if (this.#budget.isSpent) return 'unknown';
    const key = keyOf(position, moves);
    const answer = this.#finishes.get(key) ?? (yield* routeWithin(position, moves, this.#budget));
    this.#finishes.set(key, answer);
    return answer;
  }
}

function keyOf({ region }: Position, moves: number): string {
  return String.fromCharCode(moves, ...region);
}
