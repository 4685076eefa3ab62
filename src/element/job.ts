import { runSlice, type Pausable } from '../engine/pausable.js';

/** Answers one question at a time. A new question drops the old answer, so none is ever stale. */
export class Job<Result> {
  result: Result | null = null;
  /** What is left to do. */
  work: Pausable<Result> | null = null;
  /** The share of its budget that the work has spent, in whole percent. */
  percent = 0;

  #question: unknown;

  /** Drops the answer and the work unless they are for this question. */
  turnTo(question: unknown): void {
    if (question === this.#question) return;
    this.#question = question;
    this.result = this.work = null;
    this.percent = 0;
  }

  /** Takes on the work, unless the question is answered or in hand. `atOnce` runs a first slice. */
  start(work: Pausable<Result>, atOnce = false): void {
    if (this.work || this.result) return;
    this.work = work;
    if (atOnce) this.advance();
  }

  /** Runs one slice. True if there is something new to show. */
  advance(): boolean {
    const before = this.percent;
    const step = runSlice(this.work!);
    if (!step.done) return (this.percent = Math.floor(step.value * 100)) !== before;
    this.result = step.value;
    this.work = null;
    return true;
  }
}
