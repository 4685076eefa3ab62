import type { Learner } from './learner.js';
import type { Standing, Tell } from './standing.js';

/** One way of keeping a learner's progress, with the controls that go with it. */
export interface Keeper {
  /** Opens the learner's record, and tells of its standing from then on. */
  readonly keep: (learner: Learner, tell: Tell) => void;
  /** For the bar, such as Hand in or Start over. */
  readonly controls: (learner: Learner, standing: Standing) => unknown;
  /** What the widget shows once every puzzle is won, where that is not the end. */
  readonly lastStep?: (learner: Learner) => unknown;
  /** How much of the window's height the reader can see. By default, all of it. */
  readonly visibleHeight?: () => number;
}
