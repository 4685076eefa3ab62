import { PuzzleError, quote } from '../puzzle-error.js';

export function readWholeNumber(name: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\s*\d+\s*$/.test(text) && value >= min && value <= max) return value;
  const allowed = `a whole number from ${min} to ${max}`;
  throw new PuzzleError(name, `${name} must be ${allowed}, not ${quote(text)}.`);
}
