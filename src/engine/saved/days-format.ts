import type { Day, Days } from './days.js';

// See docs/formats.md. Release 8f7280e reads each entry's first three fields, and skips the rest.
const VERSION_PREFIX = '1|';
const ENTRY = /(\d{4}-\d\d-\d\d):(\d+):(\d)(?::(\d*):(\d*)(?::(\w+))?)?/g;

export function encodeDays(days: Days): string {
  const entries = (Object.entries(days) as [string, Day][]).map(([date, day]) => {
    const counts =
      day.moves === undefined && day.strikes === undefined ? [] : [day.moves, day.strikes];
    return [date, day.tried, day.won ? 1 : 0, ...counts, ...(day.board ? [day.board] : [])].join(
      ':',
    );
  });
  return VERSION_PREFIX + entries.join(',');
}

export function decodeDays(text: string): Days {
  const entries = text.startsWith(VERSION_PREFIX) ? [...text.matchAll(ENTRY)] : [];
  const countOf = (field?: string): number | undefined => (field ? Number(field) : undefined);
  return Object.fromEntries(
    entries
      .filter(([, date]) => !Number.isNaN(Date.parse(date)))
      .map(([, date, tried, won, moves, strikes, board]) => [
        date,
        {
          tried: Number(tried),
          won: won === '1',
          moves: countOf(moves),
          strikes: countOf(strikes),
          board,
        },
      ]),
  );
}
