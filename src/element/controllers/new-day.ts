import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { localDate } from '../../engine/settings/settings.js';

/** Each of these, like the page becoming visible, may mean that the reader has come back to the tab. */
const RETURNS = ['focus', 'pageshow'];

export interface NewDaySurroundings {
  /** The date of the daily puzzle on show, if there is one. */
  readonly shownDate: () => string | undefined;
  readonly onNewDay: () => void;
}

/** Notices that a daily puzzle is no longer today's. It looks when the reader returns, with no timer. */
export class NewDayController implements ReactiveController {
  readonly #surroundings: NewDaySurroundings;
  /** The date of a puzzle that has been found to be out of date. */
  #staleDate?: string;

  constructor(host: ReactiveControllerHost, surroundings: NewDaySurroundings) {
    host.addController(this);
    this.#surroundings = surroundings;
  }

  get isOffered(): boolean {
    return this.#staleDate !== undefined && this.#staleDate === this.#surroundings.shownDate();
  }

  hostConnected(): void {
    for (const type of RETURNS) addEventListener(type, this.#look);
    document.addEventListener('visibilitychange', this.#look);
  }

  hostDisconnected(): void {
    for (const type of RETURNS) removeEventListener(type, this.#look);
    document.removeEventListener('visibilitychange', this.#look);
  }

  readonly #look = (): void => {
    const date = this.#surroundings.shownDate();
    if (!date || date === localDate() || this.isOffered) return;
    this.#staleDate = date;
    this.#surroundings.onNewDay();
  };
}
