import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isFromLaterRelease } from '../../engine/saved/run-format.js';

/**
 * A browser tells only other tabs of a write, so the widgets of one page tell each other. A page
 * that comes back from the browser's cache has heard neither.
 */
const SAVED = 'flood-it-5x5:saved';
const OCCASIONS = ['storage', SAVED, 'pageshow'];

/** One key of `localStorage`, which other tabs and widgets may write too. */
export class StoredTextController implements ReactiveController {
  /** What this widget last read under the key, or wrote to it. */
  text = '';

  readonly #onNews: () => void;
  /** Undefined without `persist`. */
  #key?: string;
  /** The last write that did not hold. It counts for as long as its key holds what it held then. */
  #refused?: { readonly key: string; readonly text: string; readonly stored: string };

  /** @param onNews Called when someone else has changed the text, which is then for `readAgain`. */
  constructor(host: ReactiveControllerHost, onNews: () => void) {
    this.#onNews = onNews;
    host.addController(this);
  }

  /** Whether what is written will be there on the next visit, as far as can be told. */
  get isLasting(): boolean {
    return this.#key !== undefined && this.#refused?.key !== this.#key && !isBlocked();
  }

  turnTo(key: string | undefined): void {
    this.#key = key;
    this.readAgain();
  }

  /** Whether the text has changed. */
  readAgain(): boolean {
    const before = this.text;
    this.text = this.#read();
    return this.text !== before;
  }

  /** False if the write did not hold. */
  write(text: string): boolean {
    const key = this.#key;
    if (!key || text === this.text) return true;
    this.text = text;
    this.#refused = undefined;
    const isSaved = writeStored(key, text);
    if (!isSaved) this.#refused = { key, text, stored: readStored(key) };
    return isSaved;
  }

  hostConnected(): void {
    for (const type of OCCASIONS) addEventListener(type, this.#hear);
  }

  hostDisconnected(): void {
    for (const type of OCCASIONS) removeEventListener(type, this.#hear);
  }

  #read(): string {
    const stored = readStored(this.#key);
    const refused = this.#refused;
    return refused && refused.key === this.#key && refused.stored === stored
      ? refused.text
      : stored;
  }

  readonly #hear = (event: Event): void => {
    // An event that names no key may be about any.
    const { key } = event as Partial<StorageEvent>;
    if ((!key || key === this.#key) && this.#read() !== this.text) this.#onNews();
  };
}

function isBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/** Blocked storage reads as empty. */
export function readStored(key: string | undefined): string {
  try {
    return (key && localStorage.getItem(key)) ?? '';
  } catch {
    return '';
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** False if storage is blocked or full, or the key holds what a later release wrote. */
export function writeStored(key: string, text: string): boolean {
  if (isFromLaterRelease(readStored(key))) return false;
  try {
    localStorage.setItem(key, text);
  } catch {
    return false;
  }
  dispatchEvent(new StorageEvent(SAVED, { key }));
  return true;
}
