import type { Run } from '../engine/restore.js';
import { decodeRun, encodeRun, isFromLaterRelease } from '../engine/saved-run.js';
import type { Brief } from '../engine/settings.js';
import { gameIdOf } from '../engine/notation/game-id.js';

/** Where `persist` keeps a run: one for each page, element id, board and author's settings. */
export function storageKey(id: string, brief: Brief): string {
  const parts = [location.pathname, id, gameIdOf(brief), brief.mode, brief.slack];
  return `flood-it-5x5:${JSON.stringify(parts)}`;
}

export function loadRun(key: string): Run | null {
  try {
    return decodeRun(localStorage.getItem(key) ?? '');
  } catch {
    return null;
  }
}

export function saveRun(key: string, run: Run): void {
  try {
    if (isFromLaterRelease(localStorage.getItem(key) ?? '')) return;
    localStorage.setItem(key, encodeRun(run));
  } catch {
    // Storage is blocked or full. The run goes on in memory.
  }
}
