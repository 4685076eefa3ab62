import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isFromLaterRelease } from '../../engine/saved-run.js';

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
  /** What the key held when this widget last read or wrote it. */
  text = '';

  readonly #listeners: StorageListeners;
  /** Undefined without `persist`. */
  #key?: string;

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
    this.text = read(key);
    return true;
  }

  lookForNews(): void {
    const text = read(this.#key);
    if (text === this.text) return;
    this.text = text;
    this.#listeners.onNews();
  }

  write(text: string): void {
    const key = this.#key;
    if (!key) return;
    if (isFromLaterRelease(this.text) || !tryToWrite(key, text)) return this.#listeners.onFailure();
    this.text = text;
    dispatchEvent(new StorageEvent(SAVED, { key }));
  }

  hostConnected(): void {
    for (const type of OCCASIONS) addEventListener(type, this.#hear);
  }

  hostDisconnected(): void {
    for (const type of OCCASIONS) removeEventListener(type, this.#hear);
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
function read(key: string | undefined): string {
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
