import type { ReactiveController, ReactiveElement } from 'lit';
import type { Status } from '../engine/rules/game.js';

/** Shows an ended run to the page's styles, as `:state(complete)` or `:state(deadlocked)`. */
export class CustomStateController implements ReactiveController {
  readonly #internals: ElementInternals;
  readonly #status: () => Status | undefined;

  constructor(host: ReactiveElement, status: () => Status | undefined) {
    host.addController(this);
    this.#internals = host.attachInternals?.();
    this.#status = status;
  }

  hostUpdated(): void {
    const status = this.#status() ?? 'playing';
    try {
      this.#internals.states.clear();
      if (status !== 'playing') this.#internals.states.add(status);
    } catch {
      // Custom states are a nicety that older browsers lack, or accept only with dashes.
    }
  }
}
