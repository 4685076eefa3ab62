import type { Status } from '../../engine/game.js';
import { decodeRun, isFromLaterRelease } from '../../engine/saved-run.js';
import {
  FRESH_RUN,
  freshAttempt,
  progressOf,
  scoreOf,
  type Attempt,
  type Progress,
  type RunSoFar,
} from './progress.js';

// Format 2. What matters most comes first, so that a text cut short loses the least. See docs/saved-runs.md.
const OPENING = '2|set|';
const CLOSING = '.';
/** It follows the score, where release 8f7280e reads past it. */
const HANDED_IN = 'h';
/** SCORM allows one more, which a repeated save uses to look different. */
const MAX_LENGTH = 4095;
const STATUSES: readonly Status[] = ['playing', 'complete', 'deadlocked'];

export interface Stored {
  /** Its attempts include the spare ones, since any of them may belong to today's puzzles. */
  readonly progress: Progress | null;
  /** A later release's text must be left as it is. */
  readonly condition: 'whole' | 'cut' | 'later';
}

export function encodeProgress(progress: Progress): string {
  const attempts = [...progress.attempts, ...progress.spare];
  const grade = [scoreOf(progress), ...(progress.isHandedIn ? [HANDED_IN] : [])];
  const counts = attempts.map(({ mark, isWon, tried, struck }) =>
    [mark, +isWon, tried, struck].join(),
  );
  const routes = attempts.map(({ route }) => route.join(''));
  const runs = attempts.map(({ run }) => encodeRunSoFar(run));
  const text = (): string =>
    OPENING +
    [grade, [progress.current], counts, routes, runs, [CLOSING]]
      .map((list) => list.join(';'))
      .join('|');

  // Only moves are ever left out: those of the longest runs first, and then the longest routes.
  for (const list of [runs, routes]) {
    while (text().length > MAX_LENGTH && list.some(Boolean)) {
      const lengths = list.map(({ length }) => length);
      list[lengths.indexOf(Math.max(...lengths))] = '';
    }
  }
  return text();
}

export function decodeProgress(text: string): Stored {
  if (text.startsWith(OPENING)) return decodeSet(text.slice(OPENING.length));
  if (isFromLaterRelease(text)) return { progress: null, condition: 'later' };

  // Format 1 is one puzzle's run.
  const run = decodeRun(text);
  if (!run) return { progress: null, condition: text ? 'cut' : 'whole' };
  const { puzzle, status, strikes, history } = run;
  const isWon = status === 'complete';
  const attempt = {
    ...freshAttempt(puzzle),
    isWon,
    route: isWon ? history : [],
    tried: history.length,
    struck: strikes,
    run: { status, strikes, history },
  };
  return { progress: progressOf([attempt]), condition: 'whole' };
}

function decodeSet(text: string): Stored {
  // A field or an item counts only if its separator follows it.
  const fields = text.split('|');
  const list = (at: number): string[] =>
    (fields[at] ?? '').split(';').slice(0, at + 1 < fields.length ? undefined : -1);
  const [[best, handIn], [current], counts, routes, runs] = [0, 1, 2, 3, 4].map(list);

  const attempts = counts.map((item, index): Attempt => {
    const [mark, isWon, tried, struck] = item.split(',');
    return {
      mark,
      isWon: isWon === '1',
      tried: Number(tried) || 0,
      struck: Number(struck) || 0,
      route: digitsOf(routes[index] ?? ''),
      run: decodeRunSoFar(runs[index] ?? ''),
    };
  });
  return {
    progress: {
      ...progressOf(attempts),
      best: Math.min(100, Number(best) || 0),
      current: Number(current) || 0,
      isHandedIn: handIn === HANDED_IN,
    },
    condition: fields[5]?.startsWith(CLOSING) ? 'whole' : 'cut',
  };
}

function encodeRunSoFar({ status, strikes, history }: RunSoFar): string {
  return [STATUSES.indexOf(status), strikes, ...history].join('');
}

function decodeRunSoFar(text: string): RunSoFar {
  const [status, strikes, ...history] = digitsOf(text);
  return text ? { status: STATUSES[status], strikes, history } : FRESH_RUN;
}

function digitsOf(text: string): number[] {
  return Array.from(text, Number);
}
