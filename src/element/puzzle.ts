import { improve } from '../engine/analysis/board-analysis.js';
import { findShortfall } from '../engine/analysis/shortfall.js';
import type { Game, Puzzle } from '../engine/rules/game.js';
import { challengeOfRun } from '../engine/settings/limit.js';
import { isUnderWay, type Run } from '../engine/rules/restore.js';
import { limitWithSlack, type PuzzleRequest } from '../engine/settings/settings.js';
import { isSmall, search, type Solution } from '../engine/solver/search.js';
import { isSameData } from './same-data.js';
import { Search, type SearchRunner } from './search.js';

export interface PuzzleListeners {
  /** The search for a shortest route has ended. */
  readonly onSolved: () => void;
  /** The check of the limit has ended with neither a route within it nor a proof that there is none. */
  readonly onDoubt: () => void;
}

/** Gives a request its limit, and holds what is known of the board's shortest route. */
export class PuzzleController {
  /** Null with no request, and while its limit is being computed. */
  current: Puzzle | null = null;

  readonly #solution: Search<Solution>;
  readonly #shortfall: Search<Solution | null>;
  /** Whole routes that hints, greedy play or the reader have found in practice. */
  readonly #routes = new Set<readonly number[]>();
  #request?: PuzzleRequest;

  constructor(searches: SearchRunner, { onSolved, onDoubt }: PuzzleListeners) {
    this.#solution = new Search(searches, {
      onFound: () => {
        this.current ??= this.#withKnownLimit();
        onSolved();
      },
    });
    this.#shortfall = new Search(searches, {
      isBackground: true,
      onFound: () => {
        if (this.bestOverLimit !== null && !this.shortfall) onDoubt();
      },
    });
  }

  /** The search's route, unless it has no proof and a shorter one is known. */
  get solution(): Solution | null {
    const found = this.#solution.result;
    return found && [...this.#routes].reduce(improve, found);
  }

  /** The fewest moves, once they are proven. */
  get optimum(): number | null {
    const { solution } = this;
    return solution?.proven ? solution.lowerBound : null;
  }

  /** What the board needs, once the limit is proven too low. */
  get shortfall(): Solution | null {
    const found = this.#shortfall.result;
    return found && found.lowerBound > this.current!.limit! ? found : null;
  }

  /** The length of the best route found, once the check of the limit has found none within it. */
  get bestOverLimit(): number | null {
    return this.#shortfall.result?.moves.length ?? null;
  }

  get knownRoutes(): (readonly number[])[] {
    const { solution } = this;
    return [...this.#routes, ...(solution ? [solution.moves] : [])];
  }

  open(request: PuzzleRequest | undefined): void {
    if (isSameData(request, this.#request)) return;
    const isSolved = this.#solution.result && isSameData(request?.board, this.#request?.board);
    if (!isSolved) this.#solution.clear();
    this.#shortfall.clear();
    this.#routes.clear();
    this.#request = request;
    if (request && ('slack' in request || isSmall(request.board))) this.solve();
    this.current = this.#withKnownLimit();
  }

  /** A saved run keeps the limit that it was played under, which a later solver might lower. */
  takeLimitFrom(saved: Run | null): void {
    const request = this.#request;
    if (!saved || !request || !('slack' in request) || isSmall(request.board)) return;
    this.current = challengeOfRun(request.board, saved) ?? this.current;
  }

  /** Starts the search for a shortest route, and returns the route if it is known already. */
  solve(): Solution | null {
    const { board } = this.#request!;
    this.#solution.start(search(board), { isAtOnce: isSmall(board) });
    return this.solution;
  }

  addRoute(moves: readonly number[]): void {
    this.#routes.add(moves);
  }

  /** A finished practice run is held against the optimum, and a limit is checked once play begins. */
  learnFrom(game: Game): void {
    const { mode, board, limit } = game.puzzle;
    if (mode === 'practice' && game.status === 'complete') {
      this.addRoute(game.history);
      this.solve();
    } else if (mode === 'challenge' && isUnderWay(game) && this.#mayBeTooLow(limit)) {
      this.#shortfall.start(findShortfall(board, limit));
    }
  }

  #mayBeTooLow(limit: number): boolean {
    const { solution } = this;
    return solution ? limit < solution.moves.length : !this.#solution.isRunning;
  }

  #withKnownLimit(): Puzzle | null {
    const request = this.#request;
    if (!request || !('slack' in request)) return request ?? null;
    const { mode, board, slack } = request;
    const { solution } = this;
    return solution && { mode, board, limit: limitWithSlack(solution.moves.length, slack) };
  }
}
