import type { Run } from '../../engine/restore.js';
import type { FloodItEventMap } from '../../index.js';
import { shortHash } from '../../engine/short-hash.js';

export type RunSoFar = Pick<Run, 'status' | 'strikes' | 'history'>;

/** All that a learner has done on one puzzle. */
export interface Attempt {
  /** The hash of its game ID, by which a replaced package knows it. Empty until that is drawn. */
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
  readonly isHandedIn: boolean;
  /** One for each puzzle of the set. */
  readonly attempts: readonly Attempt[];
  /** Stored attempts that belong to none of the puzzles. They count for nothing, and are kept. */
  readonly spare: readonly Attempt[];
}

export const FRESH_RUN: RunSoFar = { status: 'playing', strikes: 0, history: [] };

export function freshAttempt(puzzle: string | null): Attempt {
  const mark = puzzle ? shortHash(puzzle) : '';
  return { mark, isWon: false, route: [], tried: 0, struck: 0, run: FRESH_RUN };
}

export function progressOf(attempts: readonly Attempt[]): Progress {
  return { current: 0, best: 0, isHandedIn: false, attempts, spare: [] };
}

export function winsIn({ attempts }: Progress): number {
  return attempts.filter(({ isWon }) => isWon).length;
}

export function scoreOf(progress: Progress): number {
  return Math.max(progress.best, Math.round((100 * winsIn(progress)) / progress.attempts.length));
}

/** The first puzzle after the current one that is not won, going round. Null if there is none. */
export function nextUnwon({ current, attempts }: Progress): number | null {
  const unwon = attempts.flatMap(({ isWon }, index) => (isWon || index === current ? [] : index));
  return unwon.find((index) => index > current) ?? unwon.at(0) ?? null;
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

/** Adds what an earlier visit did on a puzzle to what this one has. */
export function withEarlier(own: Attempt, earlier: Attempt): Attempt {
  return joined(own, earlier, (a, b) => a + b);
}

/** Takes in what another tab has done. The run on this screen stays, unless that tab has won. */
export function withOtherTab(mine: Progress, other: Progress): Progress {
  const attempts = mine.attempts.map((own, index) => {
    const attempt = joined(own, other.attempts[index], Math.max);
    return attempt.isWon && !own.isWon ? attempt : { ...attempt, run: own.run };
  });
  return {
    ...mine,
    attempts,
    best: Math.max(mine.best, other.best),
    isHandedIn: mine.isHandedIn || other.isHandedIn,
  };
}

/** Two records of one puzzle as one, which loses no win from either. */
function joined(own: Attempt, other: Attempt, count: (a: number, b: number) => number): Attempt {
  const run = isFurther(own.run, other.run) ? own.run : other.run;
  if (other.isWon) {
    return { ...other, mark: own.mark, run, route: other.route.length ? other.route : own.route };
  }
  return {
    ...own,
    run,
    tried: count(own.tried, other.tried),
    struck: count(own.struck, other.struck),
  };
}

function isFurther(run: RunSoFar, other: RunSoFar): boolean {
  const rank = ({ status, strikes, history }: RunSoFar): number =>
    status === 'complete' ? Infinity : strikes * 1000 + history.length;
  return rank(run) > rank(other);
}
