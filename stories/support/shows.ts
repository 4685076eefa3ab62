import type { GameState } from '../../src/index.js';

/** What each widget of a story must show, alone and on its docs page. The site check holds it to this. */
export interface Shows extends Partial<GameState> {
  /** The length of the history. */
  readonly played?: number;
  /** A phrase in the widget's status line. */
  readonly says?: string;
  /** A phrase anywhere in the widget. */
  readonly reads?: string;
  /** The text of each child that a slot shows. */
  readonly slotted?: string[];
  /** What the tiles are drawn with. */
  readonly symbols?: 'letters' | 'shapes';
  /** The tiles that have a ring. */
  readonly highlighted?: number[];
  /** How many of a replay's moves are shown. */
  readonly step?: number;
  /** Whether a progress bar is showing. */
  readonly isBusy?: boolean;
  readonly isLessonOpen?: boolean;
  readonly areRulesOpen?: boolean;
  readonly isWide?: boolean;
}
