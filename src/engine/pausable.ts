/** A long computation that pauses often, and yields the share of its budget that it has spent. */
export type Pausable<Result> = Generator<number, Result, void>;

/** Short enough to leave most of a frame to the page. */
const SLICE_MS = 10;

export function finish<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs the work for one slice. The clock decides when it pauses, never what it finds. */
export function runSlice<Result>(work: Pausable<Result>): IteratorResult<number, Result> {
  const end = performance.now() + SLICE_MS;
  for (;;) {
    const step = work.next();
    if (step.done || performance.now() > end) return step;
  }
}

/** A chain of timers would wait 4 ms at each link, and a second in a hidden tab. */
export function nextTask(callback: () => void): void {
  // jsdom has no channels.
  if (!globalThis.MessageChannel) return void setTimeout(callback);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}

export interface SliceOptions {
  /** Stops the work, and rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called between slices with the share of the budget that is spent, from 0 to 1. */
  readonly onProgress?: (spent: number) => void;
}

export async function finishInSlices<Result>(
  work: Pausable<Result>,
  { signal, onProgress }: SliceOptions,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    const step = runSlice(work);
    if (step.done) return step.value;
    onProgress?.(step.value);
    await new Promise<void>(nextTask);
  }
}
