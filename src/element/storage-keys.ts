import { gameIdOf } from '../engine/notation/game-id.js';
import type { PuzzleRequest } from '../engine/settings.js';

/** Where a widget keeps things in `localStorage`. See docs/saved-runs.md. */
export interface StorageKeys {
  /** One for each page, element id, board and author's settings. */
  readonly run: string;
  /** The daily record: one for each page and element id. */
  readonly days: string;
}

export function storageKeysFor(request: PuzzleRequest, id: string): StorageKeys {
  const slack = 'slack' in request ? request.slack : 0;
  return { run: keyOf(id, gameIdOf(request), request.mode, slack), days: keyOf(id, 'days') };
}

function keyOf(...parts: (string | number)[]): string {
  return `flood-it-5x5:${JSON.stringify([location.pathname, ...parts])}`;
}
