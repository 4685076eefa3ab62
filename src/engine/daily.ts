/** What a reader did with each day's puzzle, by its date as YYYY-MM-DD. */
export type Days = Readonly<
  Record<string, { readonly tried: number; readonly won: boolean } | undefined>
>;

const DAY_MS = 86_400_000;

/** Dates are counted in UTC, where no change of clocks makes a day longer or shorter. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysWon(days: Days): number {
  return Object.values(days).filter((day) => day?.won).length;
}

/** Today does not break a streak until it is over. A reader who flew west may have won tomorrow. */
export function streakOn(today: string, days: Days): number {
  const isWon = (offset: number): boolean | undefined => days[addDays(today, offset)]?.won;
  const last = [1, 0, -1].find(isWon) ?? 0;
  let streak = 0;
  while (isWon(last - streak)) streak++;
  return streak;
}

// See docs/saved-runs.md for the stored format.
const VERSION_PREFIX = '1|';
const ENTRY = /([\d-]{10}):(\d+):(\d)/g;

export function encodeDays(days: Days): string {
  const entries = Object.entries(days).map(([date, day]) => [date, day!.tried, day!.won ? 1 : 0]);
  return VERSION_PREFIX + entries.map((fields) => fields.join(':')).join(',');
}

export function decodeDays(text: string): Days {
  const entries = text.startsWith(VERSION_PREFIX) ? [...text.matchAll(ENTRY)] : [];
  return Object.fromEntries(
    entries.map(([, date, tried, won]) => [date, { tried: Number(tried), won: won === '1' }]),
  );
}
