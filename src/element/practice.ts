import { analyzeBoard, type BoardAnalysis } from '../engine/analysis/board-analysis.js';
import { reviewRun, type Review } from '../engine/analysis/losing-move.js';
import { isSmall } from '../engine/solver/search.js';
import type { GreedyName, Lesson } from '../view/model.js';
import { Search, type SearchRunner } from './search.js';
import type { GameController } from './controllers/game.js';
import type { PuzzleController } from './puzzle.js';
import type { StepperController } from './controllers/stepper.js';

/** Practice mode's lesson. Nothing is searched for until the reader opens it. */
export class LessonController {
  isOpen = false;
  /** The color to play in place of a losing move that has just been taken back. */
  betterColor: number | null = null;

  readonly #puzzle: PuzzleController;
  readonly #game: GameController;
  readonly #stepper: StepperController;
  readonly #analysis: Search<BoardAnalysis>;
  /** The first losing move of the run. */
  readonly #review: Search<Review>;
  #rival: GreedyName = 'largestRegion';

  constructor(
    searches: SearchRunner,
    puzzle: PuzzleController,
    game: GameController,
    stepper: StepperController,
  ) {
    this.#puzzle = puzzle;
    this.#game = game;
    this.#stepper = stepper;
    this.#analysis = new Search(searches, { onFound: () => this.#takeAnalysis() });
    this.#review = new Search(searches);
  }

  /** Null until the open lesson is ready. */
  get content(): Lesson | null {
    const analysis = this.#analysis.result;
    if (!analysis) return null;
    const best = analysis.verdict?.route ?? this.#puzzle.solution!.moves;
    return { ...analysis, best, rival: this.#rival, review: this.#review.result };
  }

  /** Its place in the history. */
  get losingMove(): number | null {
    const review = this.#review.result;
    return review && typeof review === 'object' ? review.index : null;
  }

  open(): void {
    this.isOpen = true;
    this.analyzeBoard();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#analysis.clear();
    this.#review.clear();
    this.#stepper.open();
  }

  /** The analysis needs the board's solution, so this is called again when that is found. */
  analyzeBoard(): void {
    const solution = this.isOpen && this.#puzzle.solve();
    if (solution) this.#analysis.start(analyzeBoard(this.#game.current!.puzzle.board, solution));
  }

  /** Judges the run afresh, if the lesson is ready. */
  reviewRun(): void {
    this.#review.clear();
    this.betterColor = null;
    const { content } = this;
    if (!content) return;
    const { puzzle, history } = this.#game.current!;
    // A better move should be one from the route that the lesson shows.
    const shown = { ...this.#puzzle.solution!, moves: content.best };
    this.#review.start(reviewRun(puzzle.board, history, shown), {
      isAtOnce: isSmall(puzzle.board),
    });
  }

  compareWith(rival: GreedyName): void {
    this.#rival = rival;
    this.#stepper.open(this.#analysis.result?.[rival]);
  }

  /** Undoes the first losing move and all that came after it. Returns the color to play instead. */
  rewind(): number | null {
    const review = this.#review.result;
    if (!review || typeof review !== 'object') return null;
    const movesPlayed = (): number | undefined => this.#game.current?.history.length;
    this.#game.undo(movesPlayed()! - review.index);
    // A listener may have played on.
    if (this.isOpen && movesPlayed() === review.index) this.betterColor = review.better;
    return this.betterColor;
  }

  #takeAnalysis(): void {
    const { largestRegion, commonestColor } = this.#analysis.result!;
    this.#puzzle.addRoute(largestRegion);
    this.#puzzle.addRoute(commonestColor);
    this.compareWith(this.#rival);
    this.reviewRun();
  }
}
