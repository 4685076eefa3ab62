import { createStore, del, get, update } from 'idb-keyval';
import { shortHash } from '../../engine/saved/short-hash.js';
import type { Attempt } from './attempt.js';
import { decodeProgress, encodeProgress } from './progress-format.js';
import { NO_PROGRESS } from './progress.js';

// Not localStorage, which Moodle empties at each login.
const STORE = createStore('flood-it-5x5', 'unsent');

const decode = (text = ''): readonly Attempt[] => decodeProgress(text).progress.attempts;
const encode = (attempts: readonly Attempt[]): string =>
  encodeProgress({ ...NO_PROGRESS, attempts });

/** The wins among `attempts` that `known` does not have, or has only in more moves. */
export function winsBeyond(attempts: readonly Attempt[], known: readonly Attempt[]): Attempt[] {
  return attempts.filter(
    ({ board, place, wonIn }) =>
      wonIn !== null &&
      !known.some(
        (each) => each.board === board && each.place === place && (each.wonIn ?? Infinity) <= wonIn,
      ),
  );
}

/**
 * Wins that a course system may not have received, kept in this browser until it has. No score is
 * kept, since two activities that were made from one design share this record.
 */
export class Unsent {
  /** With no learner's ID nothing is kept, since the next person would get it. */
  readonly #key: string[] | null;

  constructor(code: string, id: string) {
    this.#key = id.trim() ? [code, shortHash(id.trim())] : null;
  }

  async read(): Promise<readonly Attempt[]> {
    return decode((await this.#use((key) => get<string>(key, STORE))) ?? '');
  }

  /** False if they cannot be kept. */
  async keep(wins: readonly Attempt[]): Promise<boolean> {
    const withWins = (text?: string): string =>
      encode([...wins, ...winsBeyond(decode(text), wins)]);
    const isKept = await this.#use(async (key) => {
      if (wins.length) await update(key, withWins, STORE);
      return true;
    });
    return isKept ?? false;
  }

  /** Deletes these wins. Those that another tab or activity has kept stay. */
  async release(sent: readonly Attempt[]): Promise<void> {
    await this.#use(async (key) => {
      await update(key, (text?: string) => encode(winsBeyond(decode(text), sent)), STORE);
      if ((await this.read()).length === 0) await del(key, STORE);
    });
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
