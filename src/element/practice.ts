import { analyzeBoard, type BoardAnalysis } from '../engine/analysis/board-analysis.js';
import { findHint } from '../engine/analysis/hint.js';
import { reviewRun, type LosingMove, type Review } from '../engine/analysis/losing-move.js';
import type { Pausable } from '../engine/pausable.js';
import type { Board } from '../engine/rules/board.js';
import type { Game } from '../engine/rules/game.js';
import { isSmall, type Solution } from '../engine/solver/search.js';
import type { GreedyName, Lesson } from '../view/model.js';
import { stepWithin } from './figure.js';
import type { PuzzleFacts } from './puzzle.js';
import { Search, type SearchesController } from './searches.js';

/** Practice mode's hint and lesson. Nothing is searched for until the reader asks. */
export class Practice {
  isLessonOpen = false;
  /** The color to play in place of a losing move that has just been taken back. */
  betterColor: number | null = null;

  readonly #puzzle: PuzzleFacts;
  readonly #hint: Search<Solution>;
  readonly #analysis: Search<BoardAnalysis>;
  readonly #review: Search<Review>;
  #rival: GreedyName = 'largestRegion';
  /** Null until the reader steps through the lesson's routes. */
  #step: number | null = null;

  constructor(searches: SearchesController, puzzle: PuzzleFacts) {
    this.#puzzle = puzzle;
    this.#hint = new Search(searches, 'hint');
    this.#analysis = new Search(searches, 'analysis');
    this.#review = new Search(searches, 'review');
  }

  /** The best route from where the player stands. Null until they have asked, and it is found. */
  get hint(): Solution | null {
    return this.#hint.result;
  }

  /** Null until the open lesson is ready. */
  get lesson(): Lesson | null {
    const analysis = this.#analysis.result;
    if (!analysis) return null;
    return {
      ...analysis,
      best: analysis.verdict?.route ?? this.#puzzle.solution!.moves,
      rival: this.#rival,
      review: this.#review.result,
      step: this.#step ?? 0,
      hasStepped: this.#step !== null,
    };
  }

  /** The run's first, once the open lesson has found one. */
  get losingMove(): LosingMove | null {
    const review = this.#review.result;
    return typeof review === 'object' ? review : null;
  }

  /** Drops what was true only of the run before. */
  follow(game: Game | null): void {
    this.#hint.clear();
    this.#review.clear();
    this.betterColor = null;
    if (game) this.prepareLesson(game);
  }

  askForHint(game: Game): void {
    this.#hint.start(this.#findHint(game), { isAtOnce: isSmall(game.puzzle.board) });
  }

  toggleLesson(game: Game): void {
    if (this.isLessonOpen) return this.closeLesson();
    this.isLessonOpen = true;
    this.prepareLesson(game);
  }

  closeLesson(): void {
    this.isLessonOpen = false;
    this.#analysis.clear();
    this.#review.clear();
    this.#step = null;
  }

  /** An open lesson takes three searches, and each needs the one before. This starts the next. */
  prepareLesson({ puzzle: { board }, history }: Game): void {
    const solution = this.isLessonOpen && this.#puzzle.solve();
    if (!solution) return;
    this.#analysis.start(this.#analyze(board, solution));
    const { lesson } = this;
    if (!lesson) return;
    // A better move should be one from the route that the lesson shows.
    const shown = { ...solution, moves: lesson.best };
    this.#review.start(reviewRun(board, history, shown), { isAtOnce: isSmall(board) });
  }

  compareWith(rival: GreedyName): void {
    this.#rival = rival;
    this.#step = null;
  }

  /** False at the end that it would step past. */
  stepBy(moves: number): boolean {
    const { lesson } = this;
    const step = lesson && stepWithin(lesson[lesson.rival], lesson.step + moves);
    if (step === null || step === lesson!.step) return false;
    this.#step = step;
    return true;
  }

  *#findHint(game: Game): Pausable<Solution> {
    const hint = yield* findHint(game, this.#puzzle.knownRoutes);
    this.#puzzle.addRoute([...game.history, ...hint.moves]);
    return hint;
  }

  *#analyze(board: Board, solution: Solution): Pausable<BoardAnalysis> {
    const analysis = yield* analyzeBoard(board, solution);
    this.#puzzle.addRoute(analysis.largestRegion);
    this.#puzzle.addRoute(analysis.commonestColor);
    return analysis;
  }
}
