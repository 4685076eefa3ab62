import type { Board } from '../rules/board.js';

/** A larger budget is cut to this, so that no search runs out of memory. */
const CAP = 2e7;
const MOST_STATES = 3.2e6;
const CLASSIC_TILES = 14 * 14;

/**
 * Enough to prove a 14×14 board of many colors. Past that size a state costs more, a route is longer and
 * a proof is soon out of reach, so the budget falls and the wait stays about the same.
 */
export function defaultMaxStates({ tiles }: Board): number {
  const scale = Math.min(1, CLASSIC_TILES / tiles.length);
  return Math.floor(MOST_STATES * scale * scale);
}

/** Counts states, not time, so that a board gets the same answer on every device. */
export class Budget {
  readonly #total: number;
  #spent = 0;

  constructor(total: number) {
    this.#total = Math.min(total, CAP);
  }

  get isSpent(): boolean {
    return this.#spent >= this.#total;
  }

  /** Returns the share that has been spent, from 0 to 1. */
  spend(states: number): number {
    this.#spent += states;
    return this.#spent < this.#total ? this.#spent / this.#total : 1;
  }

  /** One of `parts` equal parts of what is left. It is at least 1, so that a search can end. */
  share(parts: number): number {
    return Math.max(1, Math.floor((this.#total - this.#spent) / Math.max(1, parts)));
  }
}
