import type { Figure } from '../engine/analysis/figure.js';
import type { Pausable } from '../engine/pausable.js';
import { Search, type SearchRunner } from './search.js';
import type { StepperController } from './controllers/stepper.js';

/** Finds the route that a diagram, a replay or yesterday's solution shows. */
export class FigureController {
  readonly #figure: Search<Figure>;
  readonly #stepper: StepperController;
  #openingStep = 0;

  constructor(searches: SearchRunner, stepper: StepperController) {
    this.#figure = new Search(searches, { onFound: () => this.#rewind() });
    this.#stepper = stepper;
  }

  get isOpen(): boolean {
    return this.#figure.isStarted;
  }

  /** Null until it is found. */
  get current(): Figure | null {
    return this.#figure.result;
  }

  open(work: Pausable<Figure>, { isAtOnce, step = 0 }: { isAtOnce: boolean; step?: number }): void {
    this.#figure.clear();
    this.#figure.start(work, { isAtOnce });
    this.showStep(step);
  }

  /** Moves there now, or once the route is found. */
  showStep(step: number): void {
    this.#openingStep = step;
    this.#rewind();
  }

  close(): void {
    if (!this.isOpen) return;
    this.#figure.clear();
    this.#rewind();
  }

  #rewind(): void {
    this.#stepper.open(this.current?.moves, this.#openingStep);
  }
}
