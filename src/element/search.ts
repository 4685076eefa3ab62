import { runSlice, type Pausable } from '../engine/pausable.js';

/** A search that runs a slice at a time, and then holds its result. */
export class Search<Result> {
  result: Result | null = null;
  /** The share of its budget that it has spent, in whole percent. */
  percent = 0;

  #work: Pausable<Result> | null;

  constructor(work: Pausable<Result>) {
    this.#work = work;
  }

  get isDone(): boolean {
    return !this.#work;
  }

  /** Runs one slice. True if there is something new to show. */
  advance(): boolean {
    const before = this.percent;
    const step = runSlice(this.#work!);
    if (!step.done) return (this.percent = Math.floor(step.value * 100)) !== before;
    this.result = step.value;
    this.#work = null;
    return true;
  }
}
