import type { Assignment } from '../assignment.js';
import { winsIn, type Progress, type Results } from '../progress.js';

export type DoneRule = Pick<Assignment, 'winsNeeded' | 'doneStatus'>;

export interface Grade {
  /** From 0 to 100. */
  readonly score: number;
  readonly isDone: boolean;
  readonly isHandedIn: boolean;
}

/**
 * From wins and earlier scores alone. A status is no evidence, since a course system may set one.
 * @param floor The score that the course system has already.
 */
export function gradeOf(
  { best, isDone, isHandedIn }: Progress,
  results: Results,
  { winsNeeded }: DoneRule,
  floor: number,
): Grade {
  const wins = winsIn(results);
  const score = Math.max(floor, best, Math.round((100 * wins) / results.length));
  return { score, isDone: isDone || wins >= winsNeeded || score >= 100, isHandedIn };
}

/** @param held The status that the course system has, which may be of its own making. */
export function statusOf(
  { isDone, isHandedIn }: Grade,
  { doneStatus }: DoneRule,
  held = '',
): string {
  if (isDone) return doneStatus;
  // A mastery score has passed the learner, and it is not for a hand-in to undo that.
  if (held === 'passed') return held;
  if (isHandedIn) return 'failed';
  return held === 'completed' ? held : 'incomplete';
}

export function isFinal(status = ''): boolean {
  return ['passed', 'completed', 'failed'].includes(status);
}
