import { finish, runSlice, type Pausable } from '../engine/pausable.js';

/** What a search needs of whoever runs it. */
export interface SearchRunner {
  add(search: Search<unknown>): void;
  remove(search: Search<unknown>): void;
}

export interface SearchOptions {
  /** Called when the search ends after `start` has returned. */
  readonly onFound?: () => void;
  /** Nobody waits for it: it shows no progress, and runs after all others. */
  readonly isBackground?: boolean;
}

/** One kind of search, and its latest result. Its owner starts it, and clears it when it is stale. */
export class Search<Result> {
  result: Result | null = null;
  /** The share of its budget that it has spent, in whole percent. */
  percent = 0;
  isStarted = false;
  readonly isBackground: boolean;

  readonly #runner: SearchRunner;
  readonly #onFound?: () => void;
  #work: Pausable<Result> | null = null;

  constructor(runner: SearchRunner, { onFound, isBackground = false }: SearchOptions = {}) {
    this.#runner = runner;
    this.#onFound = onFound;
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
      this.#runner.add(this);
    }
    return this.result;
  }

  clear(): void {
    this.#stop();
    this.result = null;
    this.isStarted = false;
  }

  /** Runs one slice. */
  advance(): void {
    const step = runSlice(this.#work!);
    if (!step.done) {
      this.percent = Math.floor(step.value * 100);
      return;
    }
    this.#stop();
    this.result = step.value;
    this.#onFound?.();
  }

  #stop(): void {
    this.#runner.remove(this);
    this.#work = null;
    this.percent = 0;
  }
}
