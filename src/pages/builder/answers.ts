import { finishInSlices, nextTask, type Pausable } from '../../engine/pausable.js';

/** The page is drawn again when a search has spent this much more of its budget. */
const PROGRESS_STEP = 0.02;

/** Answers slow questions one at a time, in slices, and remembers each answer. */
export class Answers<Question, Answer> {
  /** The share of its budget that the running search has spent. */
  progress = 0;

  readonly #keyOf: (question: Question) => string;
  readonly #answer: (question: Question) => Pausable<Answer>;
  readonly #onChange: () => void;
  readonly #known = new Map<string, Answer>();
  #wanted: readonly Question[] = [];
  #running: { readonly key: string; readonly search: AbortController } | null = null;

  constructor(
    keyOf: (question: Question) => string,
    answer: (question: Question) => Pausable<Answer>,
    onChange: () => void,
  ) {
    this.#keyOf = keyOf;
    this.#answer = answer;
    this.#onChange = onChange;
  }

  get all(): Answer[] {
    return [...this.#known.values()];
  }

  of(question: Question): Answer | undefined {
    return this.#known.get(this.#keyOf(question));
  }

  forget(): void {
    this.#known.clear();
  }

  /** Turns to the first of the questions that has no answer yet, and then to the others. */
  ask(questions: readonly Question[]): void {
    this.#wanted = questions;
    // Between two searches the page has a turn, or ten short ones would make one long task.
    if (this.#running && this.#known.has(this.#running.key)) return;
    this.#turnToNext();
  }

  #turnToNext(): void {
    const next = this.#wanted.find((question) => !this.of(question));
    if (next && this.#keyOf(next) === this.#running?.key) return;
    this.#running?.search.abort();
    this.#running = null;
    this.progress = 0;
    if (next) void this.#search(next);
  }

  async #search(question: Question): Promise<void> {
    const key = this.#keyOf(question);
    const search = new AbortController();
    const { signal } = search;
    const onProgress = (spent: number): void => this.#report(spent);
    this.#running = { key, search };
    try {
      this.#known.set(key, await finishInSlices(this.#answer(question), { signal, onProgress }));
      this.#onChange();
      nextTask(() => this.#turnToNext());
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #report(spent: number): void {
    if (Math.abs(spent - this.progress) < PROGRESS_STEP) return;
    this.progress = spent;
    this.#onChange();
  }
}
