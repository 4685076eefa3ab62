// Opens a daily in a browser that holds ten years of its days and runs, as version 1 stored them.
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import { addDays } from '../dist/lib/engine/saved/days.js';
import { localDate } from '../dist/lib/engine/settings/settings.js';

const ROUNDS = 5;

function tenYears() {
  const keyOf = (...parts) => `flood-it-5x5:${JSON.stringify(['/daily/', '', ...parts])}`;
  const stored = {};
  const days = Array.from({ length: 3650 }, (_, at) => {
    const date = addDays(localDate(), at - 3650);
    const board = generateBoard(date, { difficulty: 'medium' });
    const { moves } = solve(board);
    stored[keyOf(formatBoard(board), 'challenge', 0)] =
      `1|${formatBoard(board, moves.length)}|challenge|complete|0|${moves.join('')}`;
    return `${date}:${moves.length}:1:${moves.length}:0`;
  });
  return { ...stored, [keyOf('days')]: `1|${days}` };
}

export async function benchStorage(page) {
  const older = tenYears();
  const times = {
    'nothing stored': [],
    'ten years, first visit': [],
    'ten years, later visit': [],
  };
  async function visit(name, daysWon) {
    await page.reload();
    const { longest, won } = await page.evaluate(async () =>
      (await import('/bench/in-page.js')).longestTaskOfDaily(),
    );
    if (won !== daysWon) throw new Error(`The daily shows ${won} days won, not ${daysWon}.`);
    times[name].push(Math.round(longest));
  }
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(() => localStorage.clear());
    await visit('nothing stored', 0);
    await page.evaluate((older) => void Object.assign(localStorage, older), older);
    await visit('ten years, first visit', 3650);
    await visit('ten years, later visit', 3650);
  }
  console.table(
    Object.fromEntries(
      Object.entries(times).map(([name, each]) => [
        name,
        { 'longest task of a daily, ms': each.join(', ') },
      ]),
    ),
  );
}
