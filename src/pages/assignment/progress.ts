import type { Run } from '../../engine/restore.js';
import type { FloodItEventMap } from '../../index.js';
import { shortHash } from '../../engine/short-hash.js';

export type RunSoFar = Pick<Run, 'status' | 'strikes' | 'history'>;

/** All that a learner has done on one puzzle. */
export interface Attempt {
  /** Tells the puzzle from one that has taken its place in a replaced package. */
  readonly mark: string;
  readonly isWon: boolean;
  /** The first winning route. Empty if there is none, or it had to be left out. */
  readonly route: readonly number[];
  /** Moves and strikes in all, through every Undo and Restart, up to that win. */
  readonly tried: number;
  readonly struck: number;
  readonly run: RunSoFar;
}

export interface Progress {
  /** The index of the puzzle on the screen. */
  readonly current: number;
  /** The highest score that has been reached, from 0 to 100. */
  readonly best: number;
  readonly attempts: readonly Attempt[];
}

export const FRESH_RUN: RunSoFar = { status: 'playing', strikes: 0, history: [] };

export function freshAttempt(puzzle: string): Attempt {
  return { mark: shortHash(puzzle), isWon: false, route: [], tried: 0, struck: 0, run: FRESH_RUN };
}

export function freshProgress(puzzles: readonly string[]): Progress {
  return { current: 0, best: 0, attempts: puzzles.map(freshAttempt) };
}

export function winsIn({ attempts }: Progress): number {
  return attempts.filter(({ isWon }) => isWon).length;
}

export function scoreOf(progress: Progress): number {
  return Math.max(progress.best, Math.round((100 * winsIn(progress)) / progress.attempts.length));
}

export function afterEvent(
  progress: Progress,
  event: FloodItEventMap[keyof FloodItEventMap],
): Progress {
  const { status, strikes, history } = event.detail;
  const attempts = progress.attempts.map((attempt, index) => {
    if (index !== progress.current) return attempt;
    const played = { ...attempt, run: { status, strikes, history } };
    if (attempt.isWon) return played;
    if (event.type === 'move') return { ...played, tried: attempt.tried + 1 };
    if (event.type === 'strike') return { ...played, struck: attempt.struck + 1 };
    return event.type === 'complete' ? { ...played, isWon: true, route: history } : played;
  });
  return { ...progress, attempts };
}

/**
 * Adds another record of the same learner to this page's, and loses no win from either.
 * @param count Joins two counts: a sum for separate visits, and the larger for tabs that share one.
 */
export function merge(
  mine: Progress,
  other: Progress,
  count: (a: number, b: number) => number,
): Progress {
  const attempts = mine.attempts.map((own, index) => {
    const theirs = other.attempts.at(index);
    if (theirs?.mark !== own.mark) return own;
    const run = isFurther(own.run, theirs.run) ? own.run : theirs.run;
    if (theirs.isWon)
      return { ...theirs, run, route: theirs.route.length ? theirs.route : own.route };
    return {
      ...own,
      run,
      tried: count(own.tried, theirs.tried),
      struck: count(own.struck, theirs.struck),
    };
  });
  return { current: mine.current, best: mine.best, attempts };
}

function isFurther(run: RunSoFar, other: RunSoFar): boolean {
  const rank = ({ status, strikes, history }: RunSoFar): number =>
    status === 'complete' ? Infinity : strikes * 1000 + history.length;
  return rank(run) > rank(other);
}
