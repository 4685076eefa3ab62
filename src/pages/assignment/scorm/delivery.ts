import type { Field } from './field.js';
import type { Session } from './session.js';

export interface Receipt {
  readonly isCommitted: boolean;
  /** The names of the fields that were not taken. */
  readonly refused: readonly string[];
}

/** Gets values to the course system, and knows which of them have arrived. */
export class Delivery {
  readonly #session: Session;
  readonly #held = new Map<string, string>();
  /** The fields that were in a commit that failed. */
  readonly #inDoubt = new Set<string>();

  constructor(session: Session) {
    this.#session = session;
  }

  get isInDoubt(): boolean {
    return this.#inDoubt.size > 0;
  }

  /** What the course system is known to hold. */
  held(name: string): string | undefined {
    return this.#held.get(name);
  }

  doubts(name: string): boolean {
    return this.#inDoubt.has(name);
  }

  lacks({ name, value }: Field): boolean {
    return this.#held.get(name) !== value || this.doubts(name);
  }

  /** Begins a session with what it has read. A value in doubt reads back, arrived or not. */
  begin(read: readonly (readonly [name: string, value: string])[]): void {
    for (const name of this.#held.keys()) if (!this.doubts(name)) this.#held.delete(name);
    for (const [name, value] of read) if (!this.doubts(name)) this.#held.set(name, value);
  }

  /** May block the page. */
  send(fields: readonly Field[]): Receipt {
    const session = this.#session;
    // Moodle sends only what has changed, and counts a value as sent even if the request fails.
    const repeated = fields.filter(({ name }) => this.doubts(name));
    if (repeated.length) {
      for (const { name, standIn } of repeated) session.set(name, standIn);
      session.commit();
    }

    const refused = fields.flatMap(({ name, value }) => (session.set(name, value) ? [] : name));
    const isCommitted = session.commit();
    for (const { name, value } of fields.filter(({ name }) => !refused.includes(name))) {
      // Moodle answers a hidden page with "true" at once, whatever becomes of the request.
      const isUnconfirmed = document.hidden && this.doubts(name);
      if (isCommitted && !isUnconfirmed) {
        this.#held.set(name, value);
        this.#inDoubt.delete(name);
      } else if (this.#held.get(name) !== value) {
        this.#inDoubt.add(name);
      }
    }
    return { isCommitted, refused };
  }
}
