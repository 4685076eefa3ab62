import { improve } from '../../engine/analysis/board-analysis.js';
import { replay } from '../../engine/flood.js';
import type { Game, Puzzle } from '../../engine/game.js';
import type { Solution } from '../../engine/solver/search.js';
import type { Lesson, Step } from '../../view/model.js';
import type { GameController } from './game.js';
import type { SolverController } from './solver.js';

const FIRST_STEP: Step = { route: 'best', moves: 0 };

/** Practice mode's hint, verdict and lesson. Nothing runs until the reader asks or finishes. */
export class LessonController {
  isOpen = false;

  readonly #game: GameController;
  readonly #solver: SolverController;
  #puzzle?: Puzzle;
  #step = FIRST_STEP;

  constructor(game: GameController, solver: SolverController) {
    this.#game = game;
    this.#solver = solver;
  }

  /** The best route that the solver, a greedy strategy or the reader has found. */
  get solution(): Solution | null {
    const game = this.#game.current;
    const { solution, analysis } = this.#solver;
    const rivals = analysis ? [analysis.largestRegion, analysis.commonestColor] : [];
    if (game?.status === 'complete') rivals.push(game.history);
    return solution && rivals.reduce(improve, solution);
  }

  /** Null until the open lesson is ready. */
  get content(): Lesson | null {
    const { solution } = this;
    const { analysis, review } = this.#solver;
    if (!solution || !analysis) return null;
    const step = this.#step;
    const routes = { ...analysis, best: solution.moves };
    const position = replay(this.#puzzle!.board, routes[step.route].slice(0, step.moves));
    return { ...routes, step, position, review };
  }

  get losingMove(): number | null {
    const { review } = this.#solver;
    return review && typeof review === 'object' ? review.index : null;
  }

  /** Closes with its puzzle, and asks the solver for what it now needs. */
  follow(game: Game | null): void {
    if (game?.puzzle !== this.#puzzle) {
      this.#puzzle = game?.puzzle;
      this.#step = FIRST_STEP;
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

  /** Ignores a step past either end of the route. */
  stepTo(step: Step): void {
    const { content } = this;
    if (!content || step.moves < 0 || step.moves > content[step.route].length) return;
    this.#step = step;
    this.#game.announce('step');
  }

  stepBy(moves: number): void {
    this.stepTo({ ...this.#step, moves: this.#step.moves + moves });
  }

  /** Undoes the first losing move and all that came after it. */
  rewind(): void {
    const { losingMove } = this;
    if (losingMove !== null) this.#game.undo(this.#game.current!.history.length - losingMove);
  }
}
