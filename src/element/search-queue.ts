import { nextTask } from '../engine/pausable.js';

/** A widget's searches, as the queue sees them. */
export interface Searcher {
  /** When its widget was last used. 0 if it never was. */
  readonly lastUsed: number;
  /** Runs one slice. False once there is nothing left to do. */
  advance(): boolean;
}

// A page's widgets take turns, each to its end, so that the first need not wait for the last.
const waiting = new Set<Searcher>();
let isRunning = false;

export function enqueue(searcher: Searcher): void {
  waiting.add(searcher);
  if (!isRunning) nextTask(runNext);
  isRunning = true;
}

export function dequeue(searcher: Searcher): void {
  waiting.delete(searcher);
}

function runNext(): void {
  // The sort is stable, so unused widgets stay in the order that they came.
  const [next] = [...waiting].sort((a, b) => b.lastUsed - a.lastUsed);
  isRunning = false;
  if (next && !next.advance()) dequeue(next);
  const [another] = waiting;
  if (another) enqueue(another);
}
