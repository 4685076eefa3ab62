import type { ReactiveControllerHost } from 'lit';
import type { Game, Puzzle } from '../../engine/game.js';
import type { GreedyName, Lesson } from '../../view/model.js';
import type { GameController } from './game.js';
import type { SolverController } from './solver.js';

/** Practice mode's hint, verdict and lesson. Nothing runs until the reader asks or finishes. */
export class LessonController {
  isOpen = false;

  readonly #host: ReactiveControllerHost;
  readonly #game: GameController;
  readonly #solver: SolverController;
  #puzzle?: Puzzle;
  #rival: GreedyName = 'largestRegion';
  #step = 0;

  constructor(host: ReactiveControllerHost, game: GameController, solver: SolverController) {
    this.#host = host;
    this.#game = game;
    this.#solver = solver;
  }

  /** Null until the open lesson is ready. */
  get content(): Lesson | null {
    const { solution, analysis, review } = this.#solver;
    if (!solution || !analysis) return null;
    const best = analysis.verdict?.route ?? solution.moves;
    return { ...analysis, best, rival: this.#rival, step: this.#step, review };
  }

  get losingMove(): number | null {
    const { review } = this.#solver;
    return review && typeof review === 'object' ? review.index : null;
  }

  /** Closes with its puzzle, and asks the solver for what it now needs. */
  follow(game: Game | null): void {
    if (game?.puzzle !== this.#puzzle) {
      this.#puzzle = game?.puzzle;
      this.#step = 0;
      this.isOpen = false;
    }
    if (this.isOpen) this.#solver.findLesson();
    else this.#solver.dropLesson();
    if (game?.puzzle.mode === 'practice' && game.status === 'complete') this.#solver.findSolution();
  }

  askForHint(): void {
    if (this.#puzzle?.mode !== 'practice' || this.#game.current?.status !== 'playing') return;
    this.#solver.findHint();
    this.#game.announce('hint');
  }

  toggle(): void {
    if (this.#puzzle?.mode !== 'practice') return;
    this.isOpen = !this.isOpen;
    this.#game.announce(this.isOpen ? 'lesson' : 'start');
  }

  compareWith(rival: GreedyName): void {
    this.#rival = rival;
    this.stepBy(-this.#step);
  }

  /** Stops at either end. */
  stepBy(moves: number): void {
    this.#step = Math.max(
      0,
      Math.min(this.#step + moves, this.#solver.analysis?.[this.#rival].length ?? 0),
    );
    this.#host.requestUpdate();
  }

  /** Undoes the first losing move and all that came after it. */
  rewind(): void {
    const { losingMove } = this;
    if (losingMove !== null) this.#game.undo(this.#game.current!.history.length - losingMove);
  }
}
