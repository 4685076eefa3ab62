import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { decodeDays, encodeDays, type Days } from '../../engine/daily.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import { isUnderWay, type Run } from '../../engine/restore.js';
import { decodeRun, encodeRun, isFromLaterRelease } from '../../engine/saved-run.js';
import type { PuzzleRequest } from '../../engine/settings.js';

/** What has happened in storage since the game last looked. */
export interface StorageNews {
  /** A run that this widget did not write: another tab's, or one that a new key already had. */
  readonly run: Run | null;
  readonly isNewKey: boolean;
}

/**
 * A browser tells only other tabs of a write, so the widgets of one page tell each other. A page
 * that comes back from the browser's cache has heard neither.
 */
const SAVED = 'flood-it-5x5:saved';
const OCCASIONS = ['storage', SAVED, 'pageshow'];

/** Keeps the run in `localStorage`, and notices when someone else has changed it. */
export class StorageController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  /** Null without `persist`. */
  #key: string | null = null;
  #isNewKey = false;
  /** The key and its text, as this widget last read or wrote them. */
  #seen = '';
  /** The daily record is one for each page and element id. */
  #daysKey: string | null = null;
  #seenDays = '';

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  get isOn(): boolean {
    return this.#key !== null;
  }

  get savedRun(): Run | null {
    return decodeRun(read(this.#key));
  }

  /** There is one run for each page, element id, board and author's settings. Null keeps none. */
  locate(request: PuzzleRequest | null, id: string): void {
    const key = request && runKey(request, id);
    this.#isNewKey ||= key !== this.#key;
    this.#key = key;
    this.#daysKey = key && keyOf(id, 'days');
  }

  takeNews(): StorageNews {
    const key = this.#key;
    const isNewKey = this.#isNewKey;
    const text = read(key);
    this.#isNewKey = false;
    if (!key || this.#seen === key + text) return { run: null, isNewKey };

    this.#seen = key + text;
    const run = decodeRun(text);
    // Another tab's Restart is news. An untouched run under a new key is not worth the one in hand.
    return { run: run && (!isNewKey || isUnderWay(run)) ? run : null, isNewKey };
  }

  save(run: Run): void {
    const key = this.#key;
    if (key) this.#seen = key + write(key, encodeRun(run));
  }

  /** The stored daily record, unless it is the one that this widget last read or wrote. */
  takeDays(): Days | null {
    const key = this.#daysKey;
    const text = read(key);
    if (!key || this.#seenDays === key + text) return null;
    this.#seenDays = key + text;
    return decodeDays(text);
  }

  saveDays(days: Days): void {
    const key = this.#daysKey;
    if (key) this.#seenDays = key + write(key, encodeDays(days));
  }

  hostConnected(): void {
    for (const type of OCCASIONS) addEventListener(type, this.#lookAgain);
  }

  hostDisconnected(): void {
    for (const type of OCCASIONS) removeEventListener(type, this.#lookAgain);
  }

  readonly #lookAgain = (event: Event): void => {
    const { key = this.#key } = event as Partial<StorageEvent>;
    if (key && (key === this.#key || key === this.#daysKey)) this.#host.requestUpdate();
  };
}

function runKey(request: PuzzleRequest, id: string): string {
  const slack = 'slack' in request ? request.slack : 0;
  return keyOf(id, gameIdOf(request), request.mode, slack);
}

function keyOf(...parts: (string | number)[]): string {
  return `flood-it-5x5:${JSON.stringify([location.pathname, ...parts])}`;
}

function read(key: string | null): string {
  try {
    return (key && localStorage.getItem(key)) ?? '';
  } catch {
    return '';
  }
}

/** Returns what the key then holds. */
function write(key: string, text: string): string {
  try {
    if (!isFromLaterRelease(read(key))) localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent(SAVED, { key }));
  } catch {
    // Storage is blocked or full. The run goes on in memory.
  }
  return read(key);
}
