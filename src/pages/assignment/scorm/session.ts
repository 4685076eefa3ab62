import type { ScormApi } from './api.js';

/** Some hosts begin the session themselves, and answer our own call with this error. */
const ALREADY_INITIALIZED = '101';

/** The course system's calls, none of which throws: one that fails must not stop the others. */
export class Session {
  readonly #api: ScormApi;
  #isOpen = false;
  #startTime = 0;

  constructor(api: ScormApi) {
    this.#api = api;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  open(): boolean {
    if (this.#isOpen) return true;
    this.#startTime = performance.now();
    this.#isOpen =
      this.#isTrue(() => this.#api.LMSInitialize('')) || this.#lastError() === ALREADY_INITIALIZED;
    return this.#isOpen;
  }

  /** Undefined if it threw. Null for an error code, which is how some say that a field is unset. */
  get(name: string): string | null | undefined {
    try {
      const value = this.#api.LMSGetValue(name);
      return Number(this.#lastError()) ? null : String(value ?? '');
    } catch {
      return undefined;
    }
  }

  set(name: string, value: string): boolean {
    return this.#isTrue(() => this.#api.LMSSetValue(name, value));
  }

  commit(): boolean {
    return this.#isTrue(() => this.#api.LMSCommit(''));
  }

  /** Leaves the session unended: after error 101 with nothing readable, it had not begun at all. */
  forget(): void {
    this.#isOpen = false;
  }

  close(): void {
    if (!this.#isOpen) return;
    this.noteTime();
    this.#isTrue(() => this.#api.LMSFinish(''));
    this.#isOpen = false;
  }

  noteTime(): void {
    this.set('cmi.core.session_time', timespan(performance.now() - this.#startTime));
  }

  #isTrue(call: () => unknown): boolean {
    try {
      return String(call()) === 'true';
    } catch {
      return false;
    }
  }

  #lastError(): string {
    try {
      return String(this.#api.LMSGetLastError());
    } catch {
      return '0';
    }
  }
}

/** As HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}
