import type { ReactiveControllerHost } from 'lit';

/** How far the reader has stepped through the route on show: a replay's, the lesson's or yesterday's. */
export class StepperController {
  step = 0;
  hasStepped = false;

  readonly #host: ReactiveControllerHost;
  #last = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Takes up a route. With none, there is nothing to step through. */
  open(route: readonly number[] = [], step = 0): void {
    this.#last = route.length;
    this.hasStepped = false;
    this.#goTo(step);
  }

  /** False at the end that it would step past. */
  stepBy(moves: number): boolean {
    const before = this.step;
    this.hasStepped = true;
    this.#goTo(this.step + moves);
    return this.step !== before;
  }

  /** Stops at either end. */
  #goTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.#last));
    this.#host.requestUpdate();
  }
}
