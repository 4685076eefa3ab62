import { reviewRun, type Review } from '../engine/analysis/losing-move.js';
import { improve, analyzeBoard, type BoardAnalysis } from '../engine/analysis/board-analysis.js';
import { replay } from '../engine/flood.js';
import { positionOf, type Game, type Puzzle } from '../engine/game.js';
import { isSmall, search, type Solution } from '../engine/solver/search.js';
import type { Lesson, Step } from '../view/model.js';
import { Job } from './job.js';
import type { Session } from './session.js';

const FIRST_STEP: Step = { route: 'best', moves: 0 };

/** Practice mode's hint, verdict and lesson. Nothing runs until the reader asks or finishes. */
export class Practice {
  isLessonOpen = false;

  readonly #session: Session;
  readonly #solver: Job<Solution>;
  readonly #hint = new Job<Solution>();
  readonly #study = new Job<BoardAnalysis>();
  readonly #review = new Job<Review>();
  #puzzle?: Puzzle;
  #step = FIRST_STEP;

  constructor(session: Session, solver: Job<Solution>) {
    this.#session = session;
    this.#solver = solver;
  }

  get hint(): Solution | null {
    return this.#hint.result;
  }

  /** The most urgent of the jobs that have work left. */
  get busyJob(): Job<unknown> | undefined {
    return [this.#hint, this.#solver, this.#study, this.#review].find((job) => job.work);
  }

  /** The best route that the solver, a greedy strategy or the reader has found. */
  get solution(): Solution | null {
    const { game } = this.#session;
    const study = this.#study.result;
    const rivals = study ? [study.largestRegion, study.commonestColor] : [];
    if (game?.status === 'complete') rivals.push(game.history);
    return this.#solver.result && rivals.reduce(improve, this.#solver.result);
  }

  get lesson(): Lesson | null {
    const { solution } = this;
    const study = this.#study.result;
    if (!this.isLessonOpen || !solution || !study) return null;
    const step = this.#step;
    const routes = { ...study, best: solution.moves };
    const position = replay(this.#puzzle!.board, routes[step.route].slice(0, step.moves));
    return { ...routes, step, position, review: this.#review.result };
  }

  /** Drops the answers that the game has moved on from, and starts on those that it now needs. */
  follow(): void {
    const { game } = this.#session;
    if (game?.puzzle !== this.#puzzle) {
      this.#puzzle = game?.puzzle;
      this.#step = FIRST_STEP;
      this.isLessonOpen = false;
    }
    this.#hint.turnTo(game);
    this.#study.turnTo(this.isLessonOpen && this.#puzzle);
    this.#review.turnTo(this.isLessonOpen && game);
    if (game?.puzzle.limit === null) this.#analyze(game);
  }

  askForHint(): void {
    const { game } = this.#session;
    if (game?.status !== 'playing') return;
    this.#hint.turnTo(game);
    this.#hint.start(search(positionOf(game)), isSmall(game.puzzle.board));
    this.#session.announce('hint');
  }

  toggleLesson(): void {
    this.isLessonOpen = !this.isLessonOpen;
    this.#session.announce(this.isLessonOpen ? 'lesson' : 'start');
  }

  /** Ignores a step past either end of the route. */
  stepTo(step: Step): void {
    const { lesson } = this;
    if (!lesson || step.moves < 0 || step.moves > lesson[step.route].length) return;
    this.#step = step;
    this.#session.announce('step');
  }

  stepBy(moves: number): void {
    this.stepTo({ ...this.#step, moves: this.#step.moves + moves });
  }

  /** Undoes the first losing move and all that came after it. */
  rewind(): void {
    const review = this.#review.result;
    if (!review || typeof review === 'string') return;
    this.#session.undo(this.#session.game!.history.length - review.index);
  }

  #analyze({ puzzle: { board }, history, status }: Game): void {
    if (this.isLessonOpen || status === 'complete') this.#solver.start(search(board));
    if (!this.isLessonOpen) return;
    this.#study.start(analyzeBoard(board), isSmall(board));
    const optimal = this.#solver.result;
    if (optimal) this.#review.start(reviewRun(board, history, optimal), isSmall(board));
  }
}
