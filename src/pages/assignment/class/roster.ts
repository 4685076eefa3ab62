import { withStorage } from '../../shared/storage.js';
import { BrowserRecord, keyOf } from '../browser-record.js';
import { idOfName } from './name.js';

/** The names that have played a set in this browser, the latest first. */
export class Roster {
  readonly #code: string;
  readonly #key: string;

  constructor(code: string) {
    this.#code = code;
    this.#key = keyOf({ set: code }, 'names');
  }

  get names(): string[] {
    const text = withStorage((storage) => storage.getItem(this.#key)) ?? '';
    return text.split('\n').filter(idOfName);
  }

  recordOf(name: string): BrowserRecord {
    return new BrowserRecord(this.#code, idOfName(name));
  }

  remember(name: string): void {
    this.#write([name, ...this.#without(name)]);
  }

  forget(name: string): void {
    this.recordOf(name).remove();
    this.#write(this.#without(name));
  }

  #without(name: string): string[] {
    return this.names.filter((other) => idOfName(other) !== idOfName(name));
  }

  #write(names: readonly string[]): void {
    withStorage((storage) =>
      names.length ? storage.setItem(this.#key, names.join('\n')) : storage.removeItem(this.#key),
    );
  }
}
