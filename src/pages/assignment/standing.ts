export type Warning = 'absent' | 'failed' | 'noCredit' | 'cut' | 'redrawn';

/** What the learner is told of their record. */
export interface Standing {
  /** The score that the course system holds. Undefined if there is no record to speak of. */
  readonly recorded?: number | null;
  /** The score that a hand-in would give. Undefined if there is nothing to hand in, or nowhere. */
  readonly toHandIn?: number;
  readonly warnings: readonly Warning[];
}
