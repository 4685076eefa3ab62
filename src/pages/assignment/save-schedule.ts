export const RETRY_MS = 2000;
const PAUSE_MS = 3000;
/** After this many failures in a row, the next try is unlikely to do better. */
export const FEW_FAILURES = 4;
const SLOW_RETRY_MS = 20_000;

/** Decides when to save, since a save may block the page. One that fails is tried again. */
export class SaveSchedule {
  /** How many saves in a row have failed. */
  failures = 0;

  readonly #save: () => boolean;
  readonly #onTried: () => void;
  /** Every visit saves at least once. */
  #isDue = true;
  #timer: number | undefined;

  /** @param save Returns whether it succeeded. */
  constructor(save: () => boolean, onTried: () => void) {
    this.#save = save;
    this.#onTried = onTried;
  }

  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isDue = !this.#save();
    this.failures = this.#isDue ? this.failures + 1 : 0;
    if (this.#isDue) this.#wait(this.failures < FEW_FAILURES ? RETRY_MS : SLOW_RETRY_MS);
    this.#onTried();
  }

  /** Each call puts the save off again, a retry included. */
  afterPause(): void {
    this.#isDue = true;
    this.#wait(PAUSE_MS);
  }

  /** Saves now, unless a save is already waiting for its moment. */
  unlessPlaying(): void {
    if (this.#timer === undefined) this.now();
  }

  /** Saves now, if anything is unsaved. */
  flush(): void {
    if (this.#isDue) this.now();
  }

  #wait(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.now(), milliseconds);
  }
}
