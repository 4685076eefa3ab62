import { MAX_MOVES, type Status } from '../../engine/rules/game.js';
import { decodeRun, isFromLaterRelease } from '../../engine/saved/run-format.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import {
  FRESH_RUN,
  freshAttempt,
  isPlayed,
  winBy,
  type Attempt,
  type RunSoFar,
} from './attempt.js';
import { olderName } from './older-hashes.js';
import { NO_PROGRESS, type Progress } from './progress.js';

// What matters most comes first, so that a text cut short loses the least. See docs/formats.md.
const OPENING = '3|set|';
const OPENING_OF_FORMAT_2 = '2|set|';
const CLOSING = '.';
const HANDED_IN = 'h';
const DONE = 'd';
const STATUSES: readonly Status[] = ['playing', 'complete', 'deadlocked'];

export interface Stored {
  readonly progress: Progress;
  /** A later release's text must be left as it is. */
  readonly condition: 'whole' | 'cut' | 'later';
}

/** Reads what a format holds of an attempt beside its moves. */
type CountsReader = (
  counts: readonly string[],
  index: number,
  route: readonly number[],
) => Omit<Attempt, 'route' | 'run'>;

export function encodeProgress(progress: Progress, maxLength = Infinity): string {
  const { current, best, isDone, isHandedIn, attempts } = progress;
  const grade = [best, ...(isHandedIn ? [HANDED_IN] : []), ...(isDone ? [DONE] : [])];
  const counts = attempts.map(({ board, place, wonIn, tried, struck }) =>
    [board, place, wonIn, tried, struck].join(),
  );
  const routes = attempts.map(({ route }) => route.join(''));
  const runs = attempts.map(({ run }) => encodeRunSoFar(run));
  const text = (): string =>
    OPENING +
    [grade, [current], counts, routes, runs, [CLOSING]].map((list) => list.join(';')).join('|');

  // Only moves are ever left out: those of the longest runs first, and then the longest routes.
  for (const list of [runs, routes]) {
    while (text().length > maxLength && list.some(Boolean)) {
      const lengths = list.map(({ length }) => length);
      list[lengths.indexOf(Math.max(...lengths))] = '';
    }
  }
  return text();
}

export function decodeProgress(text: string): Stored {
  if (text.startsWith(OPENING)) return decodeSet(text, readCounts);
  if (text.startsWith(OPENING_OF_FORMAT_2)) return decodeSet(text, readCountsOfFormat2);
  if (isFromLaterRelease(text)) return { progress: NO_PROGRESS, condition: 'later' };

  // Format 1 is one puzzle's run.
  const run = decodeRun(text);
  if (!run) return { progress: NO_PROGRESS, condition: text ? 'cut' : 'whole' };
  const { puzzle, status, strikes, history } = run;
  const attempt = {
    ...freshAttempt(shortHash(puzzle.split(',')[0]), 0),
    ...(status === 'complete' && winBy(history)),
    tried: history.length,
    struck: strikes,
    run: { status, strikes, history },
  };
  return { progress: { ...NO_PROGRESS, attempts: [attempt].filter(isPlayed) }, condition: 'whole' };
}

function decodeSet(text: string, read: CountsReader): Stored {
  // A field or an item counts only if its separator follows it.
  const fields = text.split('|').slice(2);
  const list = (at: number): string[] =>
    (fields[at] ?? '').split(';').slice(0, at + 1 < fields.length ? undefined : -1);
  const [[best, ...marks], [current], counts, routes, runs] = [0, 1, 2, 3, 4].map(list);

  const attempts = counts.map((item, index): Attempt => {
    const route = digitsOf(routes[index] ?? '');
    return {
      ...read(item.split(','), index, route),
      route,
      run: decodeRunSoFar(runs[index] ?? ''),
    };
  });
  return {
    progress: {
      current: countOf(current),
      best: Math.min(100, countOf(best)),
      isDone: marks.includes(DONE),
      isHandedIn: marks.includes(HANDED_IN),
      attempts: attempts.filter(isPlayed),
    },
    condition: fields[5]?.startsWith(CLOSING) ? 'whole' : 'cut',
  };
}

const readCounts: CountsReader = ([board, place, wonIn, tried, struck]) => ({
  board,
  place: countOf(place),
  wonIn: countOf(wonIn) || null,
  tried: countOf(tried),
  struck: countOf(struck),
});

const readCountsOfFormat2: CountsReader = ([hash, isWon, tried, struck], place, route) => ({
  board: olderName(hash),
  place,
  wonIn: isWon === '1' ? route.length || MAX_MOVES : null,
  tried: countOf(tried),
  struck: countOf(struck),
});

function encodeRunSoFar({ status, strikes, history }: RunSoFar): string {
  return [STATUSES.indexOf(status), strikes, ...history].join('');
}

function decodeRunSoFar(text: string): RunSoFar {
  const [status, strikes, ...history] = digitsOf(text);
  return text ? { status: STATUSES[status], strikes, history } : FRESH_RUN;
}

function countOf(text?: string): number {
  return Number(text) || 0;
}

function digitsOf(text: string): number[] {
  return Array.from(text, Number);
}
