import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { dequeue, enqueue, type Searcher } from './search-queue.js';
import type { Search, SearchRunner } from './search.js';

/** Runs a widget's searches a slice at a time. What they seek is their owners' business. */
export class SearchesController implements ReactiveController, Searcher, SearchRunner {
  /** The widget that last took the focus has its searches run first. */
  lastUsed = 0;
  /** Searches wait while the element is out of the page. */
  isPaused = false;

  readonly #host: ReactiveControllerHost;
  /** The newest first, since that is what the player last asked for. */
  #running: Search<unknown>[] = [];

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  /** The search that the player is waiting for. */
  get awaited(): Search<unknown> | undefined {
    return this.#running.find((search) => !search.isBackground);
  }

  add(search: Search<unknown>): void {
    this.#running.unshift(search);
    if (!this.isPaused) enqueue(this);
  }

  remove(search: Search<unknown>): void {
    this.#running = this.#running.filter((other) => other !== search);
  }

  advance(): boolean {
    const search = this.awaited ?? this.#running.at(0);
    if (!search) return false;
    const before = search.percent;
    search.advance();
    const showsProgress = !search.isBackground && search.percent !== before;
    if (showsProgress || !search.isRunning) this.#host.requestUpdate();
    return this.#running.length > 0;
  }

  hostConnected(): void {
    this.isPaused = false;
    if (this.#running.length > 0) enqueue(this);
  }

  hostDisconnected(): void {
    this.isPaused = true;
    dequeue(this);
  }
}
