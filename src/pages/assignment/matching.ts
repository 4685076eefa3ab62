import { parsePuzzle } from '../../engine/notation/parse.js';
import type { Pausable } from '../../engine/pausable.js';
import { restore } from '../../engine/restore.js';
import { shortHash } from '../../engine/short-hash.js';
import { MAX_PUZZLES } from './assignment.js';
import type { Attempt } from './progress.js';

/** Stored attempts, sorted by the puzzles of a package that may have been replaced since. */
export interface Matching {
  /** By the puzzle's index. No attempt is here twice. */
  readonly placed: ReadonlyMap<number, Attempt>;
  readonly spare: readonly Attempt[];
}

/** A save made before the matching ended has blank entries for puzzles whose own come later. */
export function withoutBlanks(stored: readonly Attempt[]): Attempt[] {
  const isPlayed = ({ isWon, tried, struck }: Attempt): boolean => isWon || tried + struck > 0;
  return stored.filter((attempt) => {
    const twins = stored.filter(({ mark }) => mark === attempt.mark);
    return attempt.mark && (isPlayed(attempt) || (twins[0] === attempt && !twins.some(isPlayed)));
  });
}

/** A win goes to the puzzle with its hash, or else to one that its route wins. The rest go by hash. */
export function* match(stored: readonly Attempt[], puzzles: readonly string[]): Pausable<Matching> {
  const marks = puzzles.map(shortHash);
  const entries = withoutBlanks(stored);
  const placed = new Map<number, Attempt>();
  const unplaced = (isWon: boolean): Attempt[] =>
    entries.filter((each) => each.isWon === isWon && ![...placed.values()].includes(each));
  /** Of two equal boards, an attempt prefers the one nearest to where it was. */
  const freePlacesFor = (attempt: Attempt): number[] => {
    const from = stored.indexOf(attempt);
    const free = [...marks.keys()].filter((index) => !placed.has(index));
    return free.sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
  };

  function placeByHash(isWon: boolean): void {
    for (const attempt of unplaced(isWon)) {
      const index = stored.indexOf(attempt);
      if (marks[index] === attempt.mark && !placed.has(index)) placed.set(index, attempt);
    }
    for (const attempt of unplaced(isWon)) {
      const index = freePlacesFor(attempt).find((index) => marks[index] === attempt.mark);
      if (index !== undefined) placed.set(index, attempt);
    }
  }

  placeByHash(true);
  const choices = new Map<Attempt, number[]>();
  for (const win of unplaced(true)) {
    choices.set(win, yield* wonBy(win.route, freePlacesFor(win), puzzles));
  }
  for (const [index, win] of pairUp(choices)) placed.set(index, win);
  placeByHash(false);

  // The report's rows cannot be deleted, so the attempts must still fill them all.
  const count = Math.max(unplaced(true).length, entries.length - puzzles.length);
  const spare = [...unplaced(true), ...unplaced(false)].slice(0, Math.min(count, MAX_PUZZLES));
  return { placed, spare };
}

/** Those of `places` whose puzzle the route wins. */
function* wonBy(
  history: readonly number[],
  places: readonly number[],
  puzzles: readonly string[],
): Pausable<number[]> {
  const won: number[] = [];
  for (const index of places) {
    const puzzle = parsePuzzle(puzzles[index]);
    const run = { puzzle: puzzles[index], mode: puzzle.mode, status: 'complete', strikes: 0 };
    if (restore(puzzle, { ...run, history })) won.push(index);
    yield 0;
  }
  return won;
}

/** Gives a puzzle to as many wins as can have one: a win moves on to make room for another. */
function pairUp(choices: ReadonlyMap<Attempt, readonly number[]>): Map<number, Attempt> {
  const pairs = new Map<number, Attempt>();
  function seat(win: Attempt, tried: Set<number>): boolean {
    const places = choices.get(win)!;
    const place =
      places.find((index) => !pairs.has(index)) ??
      places.find((index) => !tried.has(index) && seat(pairs.get(index)!, tried.add(index)));
    if (place !== undefined) pairs.set(place, win);
    return place !== undefined;
  }
  for (const win of choices.keys()) seat(win, new Set());
  return pairs;
}
