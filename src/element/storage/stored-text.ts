import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isFromLaterRelease } from '../../engine/saved/run-format.js';

/**
 * A browser tells only other tabs of a write, so the widgets of one page tell each other. A page
 * that comes back from the browser's cache has heard neither.
 */
const SAVED = 'flood-it-5x5:saved';
const OCCASIONS = ['storage', SAVED, 'pageshow'];

export interface StorageListeners {
  /** Called on hearing of a write, in case the owner is about to leave this key. */
  readonly beforeLooking?: () => void;
  /** Someone else has changed the text. */
  readonly onNews: () => void;
  /** A write did not hold. */
  readonly onFailure: () => void;
}

/** One key of `localStorage`, which other tabs and widgets may write too. */
export class StorageController implements ReactiveController {
  /** What this widget last read under the key, or wrote to it. */
  text = '';

  readonly #listeners: StorageListeners;
  /** Undefined without `persist`. */
  #key?: string;
  /** The last write that did not hold. It counts for as long as its key holds what it held then. */
  #refused?: { readonly key: string; readonly text: string; readonly stored: string };

  constructor(host: ReactiveControllerHost, listeners: StorageListeners) {
    host.addController(this);
    this.#listeners = listeners;
  }

  get isOn(): boolean {
    return this.#key !== undefined;
  }

  /** Reads a new key. False if it is the key in use. */
  turnTo(key: string | undefined): boolean {
    if (key === this.#key) return false;
    this.#key = key;
    this.text = this.#read();
    return true;
  }

  lookForNews(): void {
    const text = this.#read();
    if (text === this.text) return;
    this.text = text;
    this.#listeners.onNews();
  }

  write(text: string): void {
    const key = this.#key;
    if (!key) return;
    const stored = readStored(key);
    const isSaved = !isFromLaterRelease(stored) && tryToWrite(key, text);
    this.text = text;
    this.#refused = isSaved ? undefined : { key, text, stored };
    if (isSaved) dispatchEvent(new StorageEvent(SAVED, { key }));
    else this.#listeners.onFailure();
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
    if (key && key !== this.#key) return;
    this.#listeners.beforeLooking?.();
    this.lookForNews();
  };
}

/** Blocked storage reads as empty. */
export function readStored(key: string | undefined): string {
  try {
    return (key && localStorage.getItem(key)) ?? '';
  } catch {
    return '';
  }
}

/** False if storage is blocked or full. */
function tryToWrite(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
