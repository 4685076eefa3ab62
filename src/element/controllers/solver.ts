import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { analyzeBoard, improve, type BoardAnalysis } from '../../engine/analysis/board-analysis.js';
import { findFigure, findSolved, type Figure } from '../../engine/analysis/figure.js';
import { findHint } from '../../engine/analysis/hint.js';
import { reviewRun, type Review } from '../../engine/analysis/losing-move.js';
import { findShortfall } from '../../engine/analysis/shortfall.js';
import type { Board } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import type { RouteName } from '../../engine/notation/moves.js';
import type { Pausable } from '../../engine/pausable.js';
import { boardFrom, type Recipe } from '../../engine/recipe.js';
import { isUnderWay } from '../../engine/restore.js';
import { isSmall, search, type Solution } from '../../engine/solver/search.js';
import { dequeue, enqueue, type Searcher } from '../search-queue.js';
import { Search } from '../search.js';

interface Searches {
  /** The best route from where the player stands. */
  hint?: Search<Solution>;
  /** The best route from the start. */
  solution?: Search<Solution>;
  analysis?: Search<BoardAnalysis>;
  /** The first losing move of the run. */
  review?: Search<Review>;
  /** A diagram's or a replay's route, or yesterday's solution. */
  figure?: Search<Figure>;
  /** Whether the author's limit can be met. */
  shortfall?: Search<Solution | null>;
}

/** Runs every search, and holds its result for as long as that is true of the board and the run. */
export class SolverController implements ReactiveController, Searcher {
  /** The widget that last took the focus has its searches run first. */
  lastUsed = 0;
  /** Searches wait while the element is out of the page. */
  isPaused = false;

  readonly #host: ReactiveControllerHost;
  #generated: { readonly recipe: string; readonly search: Search<Board> } | null = null;
  #board: Board | null = null;
  #game: Game | null = null;
  #searches: Searches = {};
  /** Whole routes that hints, greedy play or the reader have found in practice. */
  readonly #routes = new Set<readonly number[]>();

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  get hint(): Solution | null {
    return this.#searches.hint?.result ?? null;
  }

  /** The search's route, unless it has no proof and a shorter one is known. */
  get solution(): Solution | null {
    const found = this.#searches.solution?.result;
    return found ? [...this.#routes].reduce(improve, found) : null;
  }

  get analysis(): BoardAnalysis | null {
    return this.#searches.analysis?.result ?? null;
  }

  get review(): Review | null {
    return this.#searches.review?.result ?? null;
  }

  get figure(): Figure | null {
    return this.#searches.figure?.result ?? null;
  }

  get shortfall(): Solution | null {
    return this.#searches.shortfall?.result ?? null;
  }

  /** How much of its budget a search has spent, if the player is waiting for one. */
  get percent(): number | undefined {
    return this.#awaited?.percent;
  }

  get #awaited(): Search<unknown> | undefined {
    const { hint, solution, analysis, review, figure } = this.#searches;
    return [this.#generated?.search, hint, solution, analysis, review, figure].find(isUnfinished);
  }

  /** The recipe's board, or null until it is found. No recipe ends the search for one. */
  findBoard(recipe?: Recipe): Board | null {
    const key = JSON.stringify(recipe);
    if (!recipe) this.#generated = null;
    else if (key !== this.#generated?.recipe) {
      this.#generated = { recipe: key, search: this.#start(boardFrom(recipe), isSmall(recipe)) };
    }
    return this.#generated?.search.result ?? null;
  }

  /** Drops all that was being sought, but for a solution of this same board. */
  turnTo(board: Board | null): void {
    const { solution } = this.#searches;
    const isKept = solution?.isDone && JSON.stringify(board) === JSON.stringify(this.#board);
    this.#board = board;
    this.#searches = isKept ? { solution } : {};
    this.#routes.clear();
  }

  /** Drops the answers that the run has moved on from, and checks a given limit once play begins. */
  follow(game: Game | null): void {
    if (game !== this.#game) this.#searches.hint = this.#searches.review = undefined;
    this.#game = game;
    if (!game) return;
    const { mode, board, limit } = game.puzzle;
    if (mode === 'practice') {
      if (game.status === 'complete') this.#routes.add(game.history);
    } else if (
      isUnderWay(game) &&
      (!this.#searches.solution || limit < (this.solution?.lowerBound ?? 0))
    ) {
      this.#searches.shortfall ??= this.#start(findShortfall(board, limit));
    }
  }

  findSolution(): void {
    const board = this.#board!;
    this.#searches.solution ??= this.#start(search(board), isSmall(board));
  }

  findHint(): void {
    const game = this.#game!;
    this.#searches.hint ??= this.#start(this.#hintFor(game), isSmall(game.puzzle.board));
  }

  findLesson(): void {
    this.findSolution();
    const board = this.#board!;
    const { solution } = this;
    if (!solution) return;
    const { history } = this.#game!;
    this.#searches.analysis ??= this.#start(this.#analysisOf(board, solution));
    if (!this.analysis) return;
    // A better move should be one from the route that the lesson shows.
    const shown = { ...solution, moves: this.analysis.verdict?.route ?? solution.moves };
    this.#searches.review ??= this.#start(reviewRun(board, history, shown), isSmall(board));
  }

  findFigure(route: RouteName | number[]): void {
    const board = this.#board!;
    const isAtOnce = Array.isArray(route) || isSmall(board);
    this.#searches.figure = this.#start(findFigure(board, route), isAtOnce);
  }

  /** Another board's solution, or null until it is found. */
  findSolved(recipe: Recipe): Figure | null {
    return (this.#searches.figure ??= this.#start(findSolved(recipe), isSmall(recipe))).result;
  }

  dropLesson(): void {
    this.#searches.analysis = this.#searches.review = undefined;
  }

  advance(): boolean {
    const awaited = this.#awaited;
    const next = awaited ?? [this.#searches.shortfall].find(isUnfinished);
    if (next?.advance() && (awaited || next.result)) this.#host.requestUpdate();
    return next !== undefined;
  }

  hostConnected(): void {
    if (this.isPaused) enqueue(this);
    this.isPaused = false;
  }

  hostDisconnected(): void {
    this.isPaused = true;
    dequeue(this);
  }

  *#hintFor(game: Game): Pausable<Solution> {
    const { solution } = this;
    const hint = yield* findHint(game, [...this.#routes, ...(solution ? [solution.moves] : [])]);
    this.#routes.add([...game.history, ...hint.moves]);
    return hint;
  }

  *#analysisOf(board: Board, solution: Solution): Pausable<BoardAnalysis> {
    const analysis = yield* analyzeBoard(board, solution);
    this.#routes.add(analysis.largestRegion).add(analysis.commonestColor);
    return analysis;
  }

  #start<Result>(work: Pausable<Result>, isAtOnce = false): Search<Result> {
    const search = new Search(work);
    while (isAtOnce && !search.isDone) search.advance();
    if (!search.isDone && !this.isPaused) enqueue(this);
    return search;
  }
}

function isUnfinished(search?: Search<unknown>): boolean {
  return search?.isDone === false;
}
