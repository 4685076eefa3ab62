/** The standard's limit on a response or an identifier. */
export const MAX_TEXT = 255;

/** A value for the course system. */
export interface Field {
  readonly name: string;
  readonly value: string;
  /** Another valid value, to send first when a system wrongly believes that it has this one. */
  readonly standIn: string;
}
