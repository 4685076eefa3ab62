import type { Game } from '../rules/game.js';
import { gameIdOf } from '../notation/game-id.js';
import { shortHash } from './short-hash.js';

/** What a reader did with one day's puzzle. The counts stop at its first win. */
export interface Day {
  /** The moves played, through every Undo and Restart. */
  readonly tried: number;
  readonly won: boolean;
  /** The length of the first win. A day that an earlier release stored has none. */
  readonly moves?: number;
  /** The strikes, through every Restart. A day that an earlier release stored has none. */
  readonly strikes?: number;
  /** A hash of the board that was won. Two dailies share one record if they have one `storage-key`. */
  readonly board?: string;
}

/** By date, as YYYY-MM-DD. */
export type Days = Readonly<Record<string, Day | undefined>>;

export const UNPLAYED: Day = { tried: 0, won: false, strikes: 0 };

const DAY_MS = 86_400_000;

/** Dates are counted in UTC, where no change of clocks makes a day longer or shorter. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** What the action that made a game adds to its day. */
export type Addition = 'move' | 'strike';

/** A run may come from where no record was kept, so the day has at least its moves and strikes. */
export function countIn(day: Day, game: Game, addition?: Addition): Day {
  if (day.won) return day;
  const { history, strikes, status } = game;
  const won = status === 'complete';
  return {
    tried: Math.max(day.tried + (addition === 'move' ? 1 : 0), history.length),
    won,
    moves: won ? history.length : undefined,
    strikes:
      day.strikes === undefined
        ? undefined
        : Math.max(day.strikes + (addition === 'strike' ? 1 : 0), strikes),
    board: won ? hashOf(game) : undefined,
  };
}

/** The day, unless it was won on another board. Then all that is known is in the run. */
export function dayOf(game: Game, day: Day): Day {
  return day.board && day.board !== hashOf(game) ? countIn(UNPLAYED, game) : day;
}

function hashOf({ puzzle: { board } }: Game): string {
  return shortHash(gameIdOf({ board }));
}

/** A day is won if it was in either, and has the larger counts. The first keeps its own win. */
export function mergeDays(days: Days, others: Days): Days {
  const merged = { ...days };
  for (const [date, other] of Object.entries(others) as [string, Day][]) {
    const day = days[date] ?? other;
    const counted = [day, other].find(({ moves }) => moves !== undefined);
    const knowsStrikes = day.strikes !== undefined && other.strikes !== undefined;
    merged[date] = {
      tried: Math.max(day.tried, other.tried),
      won: day.won || other.won,
      moves: counted?.moves,
      // Strikes that one of them does not know are known only from a counted win.
      strikes: knowsStrikes ? Math.max(day.strikes, other.strikes) : counted?.strikes,
      board: counted?.board,
    };
  }
  return merged;
}

/** What the days come to. */
export interface Streaks {
  readonly streak: number;
  readonly best: number;
  /** The number of days won. */
  readonly won: number;
}

/** Today does not break a streak until it is over. A reader who flew west may have won tomorrow. */
export function streaksOn(today: string, days: Days): Streaks {
  const numberOf = (date: string): number => Date.parse(date) / DAY_MS;
  const won = Object.keys(days)
    .filter((date) => days[date]!.won)
    .map(numberOf);
  const streakUpTo = new Map<number, number>();
  let best = 0;
  for (const day of won.sort((a, b) => a - b)) {
    const streak = (streakUpTo.get(day - 1) ?? 0) + 1;
    streakUpTo.set(day, streak);
    best = Math.max(best, streak);
  }
  const streak = [1, 0, -1].map((offset) => streakUpTo.get(numberOf(today) + offset)).find(Boolean);
  return { streak: streak ?? 0, best, won: won.length };
}
