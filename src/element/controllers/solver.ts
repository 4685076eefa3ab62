import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { analyzeBoard, type BoardAnalysis } from '../../engine/analysis/board-analysis.js';
import { reviewRun, type Review } from '../../engine/analysis/losing-move.js';
import type { Board } from '../../engine/board.js';
import { positionOf, type Game } from '../../engine/game.js';
import type { Pausable } from '../../engine/pausable.js';
import { isSmall, search, type Solution } from '../../engine/solver/search.js';
import { Search } from '../search.js';

interface Searches {
  /** The best route from where the player stands. */
  hint?: Search<Solution>;
  /** The best route from the start. */
  solution?: Search<Solution>;
  analysis?: Search<BoardAnalysis>;
  /** The first losing move of the run. */
  review?: Search<Review>;
}

/** Runs every search, and holds its result for as long as that is true of the board and the run. */
export class SolverController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #board: Board | null = null;
  #game: Game | null = null;
  #searches: Searches = {};
  #isPaused = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  get hint(): Solution | null {
    return this.#searches.hint?.result ?? null;
  }

  get solution(): Solution | null {
    return this.#searches.solution?.result ?? null;
  }

  get analysis(): BoardAnalysis | null {
    return this.#searches.analysis?.result ?? null;
  }

  get review(): Review | null {
    return this.#searches.review?.result ?? null;
  }

  /** How much of its budget the running search has spent, if there is one. */
  get percent(): number | undefined {
    return this.#mostUrgent?.percent;
  }

  /** Searches wait while the element is out of the page. */
  get isPaused(): boolean {
    return this.#isPaused;
  }

  get #mostUrgent(): Search<unknown> | undefined {
    const { hint, solution, analysis, review } = this.#searches;
    return [hint, solution, analysis, review].find((search) => search && !search.isDone);
  }

  /** Drops all that was being sought, but for a solution of this same board. */
  turnTo(board: Board | null): void {
    const { solution } = this.#searches;
    const isKept = solution?.isDone && JSON.stringify(board) === JSON.stringify(this.#board);
    this.#board = board;
    this.#searches = isKept ? { solution } : {};
    if (!board || !isSmall(board)) return;
    this.findSolution();
    while (!this.solution) this.#searches.solution!.advance();
  }

  /** Drops the answers that the run has moved on from. */
  follow(game: Game | null): void {
    if (game !== this.#game) this.#searches.hint = this.#searches.review = undefined;
    this.#game = game;
  }

  findSolution(): void {
    this.#searches.solution ??= this.#start(search(this.#board!));
  }

  findHint(): void {
    this.#searches.hint ??= this.#start(search(positionOf(this.#game!)));
  }

  findLesson(): void {
    const board = this.#board!;
    this.findSolution();
    this.#searches.analysis ??= this.#start(analyzeBoard(board));
    if (!this.solution) return;
    this.#searches.review ??= this.#start(reviewRun(board, this.#game!.history, this.solution));
  }

  dropLesson(): void {
    this.#searches.analysis = this.#searches.review = undefined;
  }

  hostConnected(): void {
    this.#isPaused = false;
    if (this.#mostUrgent) this.#scheduleSlice();
  }

  hostDisconnected(): void {
    this.#isPaused = true;
    clearTimeout(this.#timer);
  }

  /** A small board's answer nearly always comes from the first slice, so that runs at once. */
  #start<Result>(work: Pausable<Result>): Search<Result> {
    const search = new Search(work);
    if (isSmall(this.#board!)) search.advance();
    if (!search.isDone) this.#scheduleSlice();
    return search;
  }

  #scheduleSlice(): void {
    clearTimeout(this.#timer);
    if (this.#isPaused) return;
    this.#timer = setTimeout(() => {
      if (this.#mostUrgent?.advance()) this.#host.requestUpdate();
      if (this.#mostUrgent) this.#scheduleSlice();
    });
  }
}
