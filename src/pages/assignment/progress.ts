import type { Puzzle } from '../../engine/rules/game.js';
import { boardHash, freshAttempt, winsPuzzle, type Attempt } from './attempt.js';
import { renamed } from './older-hashes.js';
import { placed, type Puzzles } from './placing.js';

/** All that is kept of a learner's work on a set. */
export interface Progress {
  /** The index of the puzzle on the screen. */
  readonly current: number;
  /** The highest score that a course system was given, from 0 to 100. */
  readonly best: number;
  /** Whether a course system was told that the set is done. No later change takes that back. */
  readonly isDone: boolean;
  readonly isHandedIn: boolean;
  /** One for each board that has been played, whether or not it is still in the set. */
  readonly attempts: readonly Attempt[];
}

/** One puzzle of a set, and what has been done on it. */
export interface Result {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  readonly isWon: boolean;
}

/** In the set's order. Null for a puzzle that is still being drawn. */
export type Results = readonly (Result | null)[];

export const NO_PROGRESS: Progress = {
  current: 0,
  best: 0,
  isDone: false,
  isHandedIn: false,
  attempts: [],
};

/** Both records' attempts, for `fittedTo` to join. Where they differ, a win holds, and else the first. */
export function merged(own: Progress, other: Progress): Progress {
  return {
    current: own.current,
    best: Math.max(own.best, other.best),
    isDone: own.isDone || other.isDone,
    isHandedIn: own.isHandedIn || other.isHandedIn,
    attempts: [...own.attempts, ...other.attempts],
  };
}

/** Puts each attempt with its puzzle, as far as the puzzles are known. */
export function fittedTo(progress: Progress, puzzles: Puzzles): Progress {
  return {
    ...progress,
    current: progress.current in puzzles ? progress.current : 0,
    attempts: placed(renamed(progress.attempts, puzzles), puzzles),
  };
}

/** @param progress Fitted to these puzzles. */
export function resultsOf({ attempts }: Progress, puzzles: Puzzles): Results {
  return puzzles.map((puzzle, index) => {
    if (!puzzle) return null;
    const hash = boardHash(puzzle);
    const own = attempts.find(({ board, place }) => board === hash && place === index);
    const attempt = own ?? freshAttempt(hash, index);
    return { puzzle, attempt, isWon: winsPuzzle(attempt, puzzle) };
  });
}

export function winsIn(results: Results): number {
  return results.filter((result) => result?.isWon).length;
}

/** The first puzzle after the current one that is not won, going round. Null if there is none. */
export function nextUnwon(results: Results, current: number): number | null {
  const unwon = results.flatMap((result, index) =>
    result?.isWon || index === current ? [] : index,
  );
  return unwon.find((index) => index > current) ?? unwon.at(0) ?? null;
}
