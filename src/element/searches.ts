import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { finish, nextTask, runSlice, type Pausable } from '../engine/pausable.js';

/** What a widget can search for. */
export type Sought =
  'board' | 'solution' | 'shortfall' | 'hint' | 'analysis' | 'review' | 'figure' | 'older-days';

/** One kind of search, and its latest result. Its owner starts it, and clears it when it is stale. */
export class Search<Result> {
  result: Result | null = null;
  /** The share of its budget that it has spent, in whole percent. */
  percent = 0;
  isStarted = false;
  readonly sought: Sought;
  /** Nobody waits for it: it shows no progress, and runs after all others. */
  readonly isBackground: boolean;

  readonly #searches: SearchesController;
  #work: Pausable<Result> | null = null;

  constructor(searches: SearchesController, sought: Sought, { isBackground = false } = {}) {
    this.#searches = searches;
    this.sought = sought;
    this.isBackground = isBackground;
  }

  get isRunning(): boolean {
    return this.#work !== null;
  }

  /** Returns the result if there is one already. A search that has been started is left as it is. */
  start(work: Pausable<Result>, { isAtOnce = false } = {}): Result | null {
    if (this.isStarted) return this.result;
    this.isStarted = true;
    if (isAtOnce) {
      this.result = finish(work);
    } else {
      this.#work = work;
      this.#searches.add(this);
    }
    return this.result;
  }

  clear(): void {
    this.#stop();
    this.result = null;
    this.isStarted = false;
  }

  /** Runs one slice. A search that throws has ended, with no result. */
  advance(): void {
    let isOver = true;
    try {
      const step = runSlice(this.#work!);
      if (step.done) this.result = step.value;
      else this.percent = Math.floor(step.value * 100);
      isOver = step.done === true;
    } finally {
      if (isOver) this.#stop();
    }
  }

  #stop(): void {
    this.#searches.remove(this);
    this.#work = null;
    this.percent = 0;
  }
}

/** Runs a widget's searches, a slice at a time. */
export class SearchesController implements ReactiveController {
  /** When the widget last took the focus. 0 if it never has. */
  lastUsed = 0;
  /** Searches wait while the element is out of the page. */
  isPaused = false;

  readonly #host: ReactiveControllerHost;
  readonly #onFound: (sought: Sought) => void;
  /** The newest first, since that is what the player last asked for. */
  #running: Search<unknown>[] = [];

  /** @param onFound Called when a search ends after its `start` has returned. */
  constructor(host: ReactiveControllerHost, onFound: (sought: Sought) => void) {
    this.#onFound = onFound;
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
    if (this.#running.length === 0) queue.delete(this);
  }

  advance(): void {
    const search = this.awaited ?? this.#running[0];
    const before = search.percent;
    try {
      search.advance();
    } finally {
      const showsProgress = !search.isBackground && search.percent !== before;
      if (showsProgress || !search.isRunning) this.#host.requestUpdate();
    }
    if (!search.isRunning) this.#onFound(search.sought);
  }

  hostConnected(): void {
    this.isPaused = false;
    if (this.#running.length > 0) enqueue(this);
  }

  hostDisconnected(): void {
    this.isPaused = true;
    queue.delete(this);
  }
}

// A page's widgets take turns, each to its end, so that the first need not wait for the last.
const queue = new Set<SearchesController>();
let isSliceDue = false;

function enqueue(searches: SearchesController): void {
  queue.add(searches);
  if (!isSliceDue) nextTask(runNextSlice);
  isSliceDue = true;
}

function runNextSlice(): void {
  // The widget that was last used comes first. The sort is stable, so unused ones keep their order.
  const next = [...queue].sort((a, b) => b.lastUsed - a.lastUsed).at(0);
  // The next slice is asked for first, so that a search that throws stops no other.
  isSliceDue = next !== undefined;
  if (isSliceDue) nextTask(runNextSlice);
  next?.advance();
}
