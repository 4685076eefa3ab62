import { MAX_STRIKES, type Puzzle } from '../../engine/rules/game.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import type { Run } from '../../engine/rules/restore.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import type { FloodItEventMap } from '../../index.js';
import type { GameEventType } from '../shared/event-types.js';

export type RunSoFar = Pick<Run, 'status' | 'strikes' | 'history'>;

/** All that a learner has done on one board. */
export interface Attempt {
  /** The hash of its board. That leaves out the limit, which a teacher may change. */
  readonly board: string;
  /** Its puzzle's index when last seen, which matters only if a set has one board twice. */
  readonly place: number;
  /** The number of moves in its shortest win, under any limit. Null if it has none. */
  readonly wonIn: number | null;
  /** Those moves. Empty if they had to be left out of the saved data. */
  readonly route: readonly number[];
  /** Moves and strikes in all, through every Undo and Restart, until the puzzle is won. */
  readonly tried: number;
  readonly struck: number;
  readonly run: RunSoFar;
}

export const FRESH_RUN: RunSoFar = { status: 'playing', strikes: 0, history: [] };

export function boardHash({ board }: Puzzle): string {
  return shortHash(gameIdOf({ board }));
}

export function freshAttempt(board: string, place: number): Attempt {
  return { board, place, wonIn: null, route: [], tried: 0, struck: 0, run: FRESH_RUN };
}

export function isPlayed({ wonIn, tried, struck, run }: Attempt): boolean {
  return wonIn !== null || tried + struck + run.history.length > 0;
}

/** Whether an attempt on this puzzle's board has a win within its limit. */
export function winsPuzzle({ wonIn }: Attempt, { limit }: Puzzle): boolean {
  return wonIn !== null && wonIn <= (limit ?? Infinity);
}

export function afterEvent(
  attempt: Attempt,
  puzzle: Puzzle,
  { type, detail }: FloodItEventMap[GameEventType],
): Attempt {
  const { status, strikes, history } = detail;
  const played = { ...attempt, run: { status, strikes, history } };
  if (type === 'complete') return joined(played, { ...played, ...winBy(history) });
  if (winsPuzzle(attempt, puzzle)) return played;
  if (type === 'move') return { ...played, tried: attempt.tried + 1 };
  return type === 'strike' ? { ...played, struck: attempt.struck + 1 } : played;
}

export function winBy(route: readonly number[]): Pick<Attempt, 'wonIn' | 'route'> {
  return { wonIn: route.length, route };
}

/** Two records of one attempt as one. The first keeps its run, unless the other has a better win. */
export function joined(own: Attempt, other: Attempt): Attempt {
  const isBetter = (other.wonIn ?? Infinity) < (own.wonIn ?? Infinity);
  const { wonIn, route, run } = isBetter ? other : own;
  return {
    ...own,
    wonIn,
    route: route.length || other.wonIn !== wonIn ? route : other.route,
    run,
    tried: Math.max(own.tried, other.tried),
    struck: Math.max(own.struck, other.struck),
  };
}

/** Puts play that knew nothing of an earlier visit after that visit. The further run stays. */
export function afterEarlier(own: Attempt, earlier: Attempt): Attempt {
  if (earlier.wonIn !== null) return joined(earlier, { ...own, tried: 0, struck: 0 });
  return {
    ...own,
    run: own.wonIn !== null || isFurther(own.run, earlier.run) ? own.run : earlier.run,
    tried: earlier.tried + own.tried,
    struck: earlier.struck + own.struck,
  };
}

function isFurther(run: RunSoFar, other: RunSoFar): boolean {
  return (run.strikes - other.strikes || run.history.length - other.history.length) > 0;
}

/**
 * The run, and then what is left of it if a new limit or mode does not allow its ending or its
 * strikes. A run that was lost for want of moves thus goes on, with one strike to spare.
 */
export function runsLike(run: RunSoFar): RunSoFar[] {
  const spared = Math.min(run.strikes, MAX_STRIKES - 1);
  return [
    run,
    { ...run, status: 'playing', strikes: spared },
    { ...run, strikes: 0 },
    { ...run, status: 'playing', strikes: 0 },
    FRESH_RUN,
  ];
}

export function isSameRun(run: RunSoFar, other: RunSoFar | null): boolean {
  const { status, strikes, history } = run;
  return (
    status === other?.status && strikes === other.strikes && history.join() === other.history.join()
  );
}
