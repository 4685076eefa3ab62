export const RETRY_MS = 2000;
const PAUSE_MS = 3000;

/** Decides when to save, since a save may block the page. One that fails is tried again. */
export class SaveSchedule {
  readonly #save: () => boolean;
  /** Every visit saves at least once. */
  #isDue = true;
  #timer: number | undefined;

  /** @param save Returns whether it succeeded. */
  constructor(save: () => boolean) {
    this.#save = save;
  }

  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isDue = !this.#save();
    if (this.#isDue) this.#wait(RETRY_MS);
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
