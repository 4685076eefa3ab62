import type { ScormApi } from './api.js';

/** Some hosts begin the session themselves, and answer our own call with this error. */
const ALREADY_INITIALIZED = '101';

/** The course system's calls, none of which throws: one that fails must not stop the others. */
export class Session {
  readonly #api: ScormApi;
  #isOpen = false;

  constructor(api: ScormApi) {
    this.#api = api;
  }

  open(): boolean {
    this.#isOpen ||=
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

  /** After error 101 with nothing readable, the session had not begun after all. */
  forget(): void {
    this.#isOpen = false;
  }

  close(): void {
    if (this.#isOpen) this.#isTrue(() => this.#api.LMSFinish(''));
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
