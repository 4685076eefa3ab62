import { improve } from '../engine/analysis/board-analysis.js';
import { findShortfall } from '../engine/analysis/shortfall.js';
import { withoutIdleMoves } from '../engine/rules/flood.js';
import { positionOf, type Game, type Puzzle } from '../engine/rules/game.js';
import { challengeOfRun } from '../engine/settings/limit.js';
import { isUnderWay, type Run } from '../engine/rules/restore.js';
import { limitWithSlack, type PuzzleRequest } from '../engine/settings/settings.js';
import { isSmall, search, type Solution } from '../engine/solver/search.js';
import { isSameData } from './same-data.js';
import { Search, type SearchesController } from './searches.js';

/** The puzzle that a request comes to, and what is known of its board's shortest route. */
export class PuzzleFacts {
  readonly #solution: Search<Solution>;
  readonly #shortfall: Search<Solution | null>;
  /** Whole routes that hints, greedy play or the reader have found, by their moves. */
  readonly #routes = new Map<string, readonly number[]>();
  #request?: PuzzleRequest;
  #savedLimit?: number;

  constructor(searches: SearchesController) {
    this.#solution = new Search(searches, 'solution');
    this.#shortfall = new Search(searches, 'shortfall', { isBackground: true });
  }

  /** Null with no request, and while its limit is being computed. */
  get current(): Puzzle | null {
    const request = this.#request;
    if (!request || !('slack' in request)) return request ?? null;
    const { mode, board, slack } = request;
    const found = this.#solution.result;
    const limit = this.#savedLimit ?? (found && limitWithSlack(found.moves.length, slack));
    return limit === null ? null : { mode, board, limit };
  }

  /** The search's route, unless it has no proof and a shorter one is known. */
  get solution(): Solution | null {
    const found = this.#solution.result;
    return found && [...this.#routes.values()].reduce(improve, found);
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
    const found = this.#shortfall.result;
    const best = found && this.knownRoutes.reduce(improve, found).moves.length;
    return best !== null && best > this.current!.limit! ? best : null;
  }

  get knownRoutes(): (readonly number[])[] {
    const { solution } = this;
    return [...this.#routes.values(), ...(solution ? [solution.moves] : [])];
  }

  open(request: PuzzleRequest | undefined): void {
    if (isSameData(request, this.#request)) return;
    const isSolved = this.#solution.result && isSameData(request?.board, this.#request?.board);
    if (!isSolved) this.#solution.clear();
    this.#shortfall.clear();
    this.#routes.clear();
    this.#savedLimit = undefined;
    this.#request = request;
    if (request && ('slack' in request || isSmall(request.board))) this.solve();
  }

  /** A saved run keeps the limit that it was played under, which a later solver might lower. */
  takeLimitFrom(saved: Run | null): void {
    const request = this.#request;
    if (!saved || !request || !('slack' in request) || isSmall(request.board)) return;
    this.#savedLimit = challengeOfRun(request.board, saved)?.limit ?? this.#savedLimit;
  }

  /** Starts the search for a shortest route, and returns the route if it is known already. */
  solve(): Solution | null {
    const { board } = this.#request!;
    this.#solution.start(search(board), { isAtOnce: isSmall(board) });
    return this.solution;
  }

  addRoute(moves: readonly number[]): void {
    const route = withoutIdleMoves(this.#request!.board, moves);
    this.#routes.set(route.join(''), route);
  }

  /** A flooded board shows a route. A finished practice run is held against the optimum, and a limit is checked once play begins. */
  learnFrom(game: Game): void {
    const { mode, board, limit } = game.puzzle;
    if (positionOf(game).flooded) this.addRoute(game.history);
    if (mode === 'practice' && game.status === 'complete') {
      this.solve();
    } else if (mode === 'challenge' && isUnderWay(game) && this.#mayBeTooLow(limit)) {
      this.#shortfall.start(findShortfall(board, limit));
    }
  }

  #mayBeTooLow(limit: number): boolean {
    const { solution } = this;
    return solution ? limit < solution.moves.length : !this.#solution.isRunning;
  }
}
