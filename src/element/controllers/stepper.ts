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

  /** Goes to the start of a route. With none, there is nothing to step through. */
  open(route: readonly number[] = []): void {
    this.#last = route.length;
    this.hasStepped = false;
    this.#goTo(0);
  }

  stepBy(moves: number): void {
    this.hasStepped = true;
    this.#goTo(this.step + moves);
  }

  /** Stops at either end. */
  #goTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.#last));
    this.#host.requestUpdate();
  }
}
