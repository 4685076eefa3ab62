import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Notice } from '../../view/model.js';

/** What the status line is about. */
export class NoticeController implements ReactiveController {
  current: Notice = { about: 'start', serial: 0 };

  readonly #host: ReactiveControllerHost;
  /** The warning goes with every notice until one has been drawn, and then never again. */
  #unsavedWarning: 'unneeded' | 'due' | 'given' = 'unneeded';

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  announce(about: Notice['about']): void {
    const serial = this.current.serial + 1;
    this.current = { about, serial, isUnsaved: this.#unsavedWarning === 'due' };
    this.#host.requestUpdate();
  }

  warnUnsaved(): void {
    if (this.#unsavedWarning !== 'unneeded') return;
    this.#unsavedWarning = 'due';
    this.announce(this.current.about);
  }

  hostUpdated(): void {
    if (this.#unsavedWarning === 'due') this.#unsavedWarning = 'given';
  }
}
