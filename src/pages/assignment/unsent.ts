import { createStore, del, get, update } from 'idb-keyval';
import { shortHash } from '../../engine/short-hash.js';
import type { Learner } from './learner.js';
import { decodeProgress, encodeProgress } from './progress-format.js';
import { fittedTo, merged, resultsOf, type Progress } from './progress.js';

// Not localStorage, which Moodle empties at each login.
const STORE = createStore('flood-it-5x5', 'unsent');

/** What a course system may not have received, kept in this browser until it has. */
export class Unsent {
  /** With no learner's ID nothing is kept, since the next person would get it. */
  readonly #key: string[] | null;

  constructor(code: string, id: string) {
    this.#key = id.trim() ? [code, shortHash(id.trim())] : null;
  }

  read(): Promise<Progress | null> {
    return this.#use(async (key) => {
      const text = await get<string>(key, STORE);
      return text ? decodeProgress(text).progress : null;
    });
  }

  /** Adds to what another tab may have kept. False if it cannot be kept. */
  async keep({ progress, puzzles }: Learner): Promise<boolean> {
    const withKept = (text = ''): string =>
      encodeProgress(fittedTo(merged(progress, decodeProgress(text).progress), puzzles));
    return (await this.#use((key) => update(key, withKept, STORE))) !== null;
  }

  /** Deletes the record, unless it holds a win or a hand-in that this learner has not sent. */
  async release({ progress, puzzles, results }: Learner): Promise<void> {
    const kept = await this.read();
    if (!kept || (kept.isHandedIn && !progress.isHandedIn)) return;
    const isSent = resultsOf(fittedTo(kept, puzzles), puzzles).every(
      (result, index) => !result?.isWon || results[index]?.isWon,
    );
    if (isSent) await this.#use((key) => del(key, STORE));
  }

  /** Null if there is no key, or storage is blocked or full. */
  async #use<Result>(work: (key: string[]) => Promise<Result>): Promise<Result | null> {
    try {
      return this.#key && (await work(this.#key));
    } catch {
      return null;
    }
  }
}
