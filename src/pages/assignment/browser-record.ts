import { withStorage } from '../shared/storage.js';
import { decodeProgress, encodeProgress, type Stored } from './progress-format.js';
import { merged, NO_PROGRESS, type Progress } from './progress.js';

/** A set's progress under one key of `localStorage`. See docs/formats.md. */
export class BrowserRecord {
  readonly key: string;

  /** @param learner The ID of their name, on a class page. */
  constructor(code: string, learner?: string) {
    this.key = keyOf({ set: code, learner });
  }

  /** Null if there is none. */
  read(): Stored | null {
    const text = withStorage((storage) => storage.getItem(this.key));
    return text ? decodeProgress(text) : null;
  }

  /** False if storage is blocked or full, or holds a later release's record. */
  write(progress: Progress): boolean {
    if (this.read()?.condition === 'later') return false;
    return withStorage((storage) => storage.setItem(this.key, encodeProgress(progress))) !== null;
  }

  remove(): void {
    withStorage((storage) => storage.removeItem(this.key));
  }
}

export function keyOf(...parts: readonly (string | object)[]): string {
  return `flood-it-5x5:${JSON.stringify(parts)}`;
}

export function isStorageBlocked(): boolean {
  return withStorage((storage) => storage.length) === null;
}

/** Older releases kept one record for each edit of a set, under its page's path and a hash. */
export function olderProgressOfPage(): Progress {
  const pageAt = (path: string): string => path.replace(/\/(index\.html?)?$/, '');
  const texts = withStorage((storage) =>
    Object.entries<string>(storage).flatMap(([key, text]) => {
      const path = /^flood-it-5x5:\["([^"]*)","\w+"\]$/.exec(key)?.[1];
      return path !== undefined && pageAt(path) === pageAt(location.pathname) ? text : [];
    }),
  );
  const records = (texts ?? []).map((text) => decodeProgress(text).progress);
  return records.length ? records.reduce(merged) : NO_PROGRESS;
}
