// Earlier releases began a key with the page's path and the element's id. What they stored is
// copied from, and left as it is. See docs/formats.md.
import { boardFrom, type Recipe } from '../generate/recipe.js';
import { gameIdOf } from '../notation/game-id.js';
import type { Pausable } from '../pausable.js';
import { decodeDays } from './days-format.js';
import { mergeDays, type Days } from './days.js';
import { PREFIX } from './keys.js';

/** All that a browser holds. */
interface Stored {
  readonly keys: readonly string[];
  readonly read: (key: string) => string;
}

/** Two dailies may have shared a record, so the last day alone could be the other's. */
const DAYS_TRIED = 7;

const TEXT = String.raw`("(?:[^"\\]|\\.)*")`;
const PATH_AND_ID = new RegExp(String.raw`^${PREFIX}\[${TEXT},${TEXT},`);

export function isOlderKeyOf(id: string, key: string): boolean {
  return PATH_AND_ID.exec(key)?.[2] === JSON.stringify(id);
}

/** The keys of the daily records that widgets with this id kept, on any page. */
export function olderRecordsOf(id: string, keys: readonly string[]): string[] {
  return keys.filter((key) => key.endsWith('"days"]') && isOlderKeyOf(id, key));
}

/**
 * The days of those records that are this daily's. A record does not name its daily, but the runs
 * beside it hold their boards.
 * @param shown The board of the recipe's own date, as a game ID.
 */
export function* olderDays(
  records: readonly string[],
  recipe: Recipe,
  shown: string,
  { keys, read }: Stored,
): Pausable<Days> {
  const boards = new Map([[recipe.seed, shown]]);

  function* isOwn(record: string, days: Days): Pausable<boolean> {
    const [start] = PATH_AND_ID.exec(record)!;
    const runs = keys.filter((key) => key.startsWith(start) && key !== record);
    if (runs.length === 0) return true;
    // Working out a board can take a search, which another size of board makes needless.
    if (!runs.some((key) => key.startsWith(`${start}"${recipe.width}x${recipe.height}:`)))
      return false;
    for (const date of Object.keys(days).sort().slice(-DAYS_TRIED).reverse()) {
      const board =
        boards.get(date) ?? gameIdOf({ board: yield* boardFrom({ ...recipe, seed: date }) });
      boards.set(date, board);
      if (runs.some((key) => key.includes(board))) return true;
    }
    return false;
  }

  let taken: Days = {};
  for (const record of records) {
    yield 0;
    const days = decodeDays(read(record));
    if (yield* isOwn(record, days)) taken = mergeDays(taken, days);
  }
  return taken;
}
