// Format 2 named an attempt by the hash of its whole game ID, limit included. Such a name is kept
// behind a `~` until its board is found, which takes trying the limits that the board may have had.
import { MAX_MOVES, practiceOn, type Puzzle } from '../../engine/rules/game.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import type { Pausable } from '../../engine/pausable.js';
import { restore } from '../../engine/rules/restore.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import { boardHash, type Attempt } from './attempt.js';
import type { Puzzles } from './placing.js';

const OLDER = '~';

export function olderName(hash: string): string {
  return OLDER + hash;
}

/** Renames the older attempts that were made on exactly these puzzles. */
export function renamed(attempts: readonly Attempt[], puzzles: Puzzles): Attempt[] {
  return attempts.map((attempt) => {
    const puzzle = isOlder(attempt) && puzzles.find((each) => each && wasMadeOn(attempt, each));
    if (!puzzle) return attempt;
    // Of a win whose route was left out, this much is known: it was within that limit.
    const wonIn = attempt.wonIn && Math.min(attempt.wonIn, puzzle.limit ?? Infinity);
    return { ...attempt, board: boardHash(puzzle), wonIn };
  });
}

/** These puzzles as they were when the older attempts were made on them. */
export function* earlierPuzzles(
  attempts: readonly Attempt[],
  puzzles: readonly Puzzle[],
): Pausable<Puzzle[]> {
  const found: Puzzle[] = [];
  let sought = attempts.filter(isOlder);
  for (const puzzle of underEveryLimit(puzzles)) {
    if (sought.length === 0) break;
    const others = sought.filter((attempt) => !wasMadeOn(attempt, puzzle));
    if (others.length < sought.length) found.push(puzzle);
    sought = others;
    yield 0;
  }
  return found;
}

/** The likeliest come first, so that the true one is met before any whose hash is equal by chance. */
function* underEveryLimit(puzzles: readonly Puzzle[]): Generator<Puzzle> {
  for (const { board } of puzzles) yield practiceOn(board);
  for (let change = 1; change <= MAX_MOVES; change++) {
    for (const { board, limit: now } of puzzles) {
      const limits = [(now ?? 0) - change, (now ?? 0) + change];
      for (const limit of limits.filter((each) => each >= 1 && each <= MAX_MOVES)) {
        yield { mode: 'challenge', board, limit };
      }
    }
  }
}

function isOlder({ board }: Attempt): boolean {
  return board.startsWith(OLDER);
}

/** The hash is short, so a win must also replay. */
function wasMadeOn({ board, route }: Attempt, puzzle: Puzzle): boolean {
  const id = gameIdOf(puzzle);
  if (board !== olderName(shortHash(id))) return false;
  const win = { puzzle: id, mode: puzzle.mode, status: 'complete', strikes: 0, history: route };
  return route.length === 0 || restore(puzzle, win) !== null;
}
