import type { Board } from '../rules/board.js';
import { MAX_MOVES, type Puzzle } from '../rules/game.js';
import { finish } from '../pausable.js';
import { PuzzleError } from '../puzzle-error.js';
import { restore, type Run } from '../rules/restore.js';
import { instantLowerBound, isSmall, search } from '../solver/search.js';

/** How far a limit falls short. */
export interface LowLimit {
  readonly limit: number;
  /** No route is shorter. */
  readonly fewest: number;
  /** Whether there is a route of that length. */
  readonly isExact: boolean;
}

/** Players meet this one, so it carries what it takes to word it in their language. */
export class LowLimitError extends PuzzleError {
  constructor(readonly facts: LowLimit) {
    const needs = `${facts.isExact ? '' : 'at least '}${facts.fewest} moves`;
    super('limit', `A limit of ${facts.limit} is too low: this board needs ${needs}.`);
  }
}

/** Refuses a limit that is plainly too low. On a large board, only a search can tell the rest. */
export function checkLimit({ mode, board, limit }: Puzzle): void {
  if (mode === 'practice') return;
  const isExact = isSmall(board);
  const fewest = isExact ? finish(search(board)).lowerBound : instantLowerBound(board);
  if (limit < fewest) throw new LowLimitError({ limit, fewest, isExact });
}

/** The challenge that a saved run was played under. Null unless it is a real run on this board. */
export function challengeOfRun(board: Board, run: Run): Puzzle | null {
  const limitText = /,(\d+)$/.exec(run.puzzle)?.[1];
  if (!limitText) return null;
  const puzzle = { mode: 'challenge', board, limit: Number(limitText) } as const;
  const isSound = puzzle.limit >= instantLowerBound(board) && puzzle.limit <= MAX_MOVES;
  return isSound && restore(puzzle, run) ? puzzle : null;
}
