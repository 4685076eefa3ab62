import type { Puzzle } from '../../engine/rules/game.js';
import { boardHash, joined, winsPuzzle, type Attempt } from './attempt.js';

/** A learner's puzzles, in order. A drawn one is null until it has been made. */
export type Puzzles = readonly (Puzzle | null)[];

/**
 * Gives each attempt the place of a puzzle with its board, in a set that may have changed since.
 * One whose board is not there stays as it is. Where two puzzles have one board, a win counts for
 * one of them, as near as can be to where it was.
 */
export function placed(attempts: readonly Attempt[], puzzles: Puzzles): Attempt[] {
  const boards = puzzles.map((puzzle) => puzzle && boardHash(puzzle));
  const byPlace = new Map<number, Attempt>();
  const placesFor = ({ board, place }: Attempt): number[] =>
    [...boards.keys()]
      .filter((index) => boards[index] === board)
      .sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
  const freePlacesFor = (attempt: Attempt): number[] =>
    placesFor(attempt).filter((index) => !byPlace.has(index));
  const countsAt = (attempt: Attempt, index: number): boolean =>
    boards[index] === attempt.board && winsPuzzle(attempt, puzzles[index]!);
  // The longest win fits the fewest limits, so it chooses first. Of equals, one that can stay does.
  const byChoice = (a: Attempt, b: Attempt): number =>
    (b.wonIn ?? 0) - (a.wonIn ?? 0) || +countsAt(b, b.place) - +countsAt(a, a.place);

  const waiting = new Set(withoutRepeats(attempts));
  for (const attempt of [...waiting].sort(byChoice)) {
    const place = freePlacesFor(attempt).find((index) => countsAt(attempt, index));
    if (place === undefined) continue;
    byPlace.set(place, attempt);
    waiting.delete(attempt);
  }
  for (const attempt of waiting) {
    const place = freePlacesFor(attempt).at(0) ?? placesFor(attempt).at(0);
    if (place === undefined) continue;
    const taken = byPlace.get(place);
    byPlace.set(place, taken ? joined(taken, attempt) : attempt);
    waiting.delete(attempt);
  }

  const inSet = [...byPlace].map(([place, attempt]) => ({ ...attempt, place }));
  return [...inSet.sort((a, b) => a.place - b.place), ...waiting];
}

/** The attempts on boards that have left the set, wins first. They count for nothing. */
export function spareAttempts(attempts: readonly Attempt[], puzzles: Puzzles): Attempt[] {
  const boards = puzzles.map((puzzle) => puzzle && boardHash(puzzle));
  return attempts
    .filter(({ board }) => !boards.includes(board))
    .sort((a, b) => Number(a.wonIn === null) - Number(b.wonIn === null));
}

/** One attempt may be on record more than once, such as in a course system and in a browser. */
function withoutRepeats(attempts: readonly Attempt[]): Attempt[] {
  const byName = new Map<string, Attempt>();
  for (const attempt of attempts) {
    const name = `${attempt.board} ${attempt.place}`;
    const first = byName.get(name);
    byName.set(name, first ? joined(first, attempt) : attempt);
  }
  return [...byName.values()];
}
