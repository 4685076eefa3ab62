import { PuzzleError, quote } from '../puzzle-error.js';

/** How many of a figure's moves to show. Null if blank. The figure clamps it to its route. */
export function readStep(text: string): number | null {
  if (!text.trim()) return null;
  if (/^\s*-?(\d+|Infinity)\s*$/.test(text)) return Number(text);
  throw new PuzzleError('step', `step must be a whole number of moves, not ${quote(text)}.`);
}
