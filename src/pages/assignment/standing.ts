/** Each is the name of its text. */
export type Warning =
  | 'absent'
  | 'failed'
  | 'reopen'
  | 'unkept'
  | 'outdated'
  | 'unsaved'
  | 'noCredit'
  | 'cut'
  | 'redrawn';

export interface HandIn {
  /** Offered, on its way to the course system, or recorded there. */
  readonly stage: 'handIn' | 'handingIn' | 'handedIn';
  readonly score: number;
}

/** What the learner is told of their record. */
export interface Standing {
  /** The score that the course system holds. Undefined if there is no record to speak of. */
  readonly recorded?: number | null;
  /** A course's verdict, which earlier wins and scores count in too. */
  readonly isDone?: boolean;
  /** Undefined if there is nothing to hand in, or nowhere. */
  readonly handIn?: HandIn;
  readonly warnings: readonly Warning[];
}

export type Tell = (standing: Standing) => void;
