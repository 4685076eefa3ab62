import type { Run } from '../rules/restore.js';

// The format of a stored run. See docs/formats.md.
const VERSION = 1;
const RUN_IN_VERSION_1 = /^1\|([^|]+)\|(\w+)\|(\w+)\|(\d)\|(\d*)$/;
/** Every version of the format begins with its number. */
const LEADING_VERSION = /^(\d+)\|/;

export function encodeRun({ puzzle, mode, status, strikes, history }: Run): string {
  return [VERSION, puzzle, mode, status, strikes, history.join('')].join('|');
}

/** Null unless the text has this format's shape. Whether the run is a real one is for `restore`. */
export function decodeRun(text: string): Run | null {
  const match = RUN_IN_VERSION_1.exec(text);
  if (!match) return null;
  const [, puzzle, mode, status, strikes, history] = match;
  return {
    puzzle,
    mode,
    status,
    strikes: Number(strikes),
    history: Array.from(history, Number),
  } as Run;
}

/** Whether a later release wrote the text, which must then be left as it is. */
export function isFromLaterRelease(text: string): boolean {
  const version = LEADING_VERSION.exec(text);
  return version !== null && Number(version[1]) > VERSION;
}
