import { formatBoard, solve } from 'flood-it-5x5/engine';
import { seededBoard } from '../dist/lib/engine/generate/seeded-board.js';
import { withPages } from './page.js';
import { releasedPackage } from './release.js';
import { benchStorage } from './storage.js';

const round = (number) => Number(number.toFixed(2));
const call = (page, name, ...args) =>
  page.evaluate(
    async (name, args) => (await import('/bench/in-page.js'))[name](...args),
    name,
    args,
  );

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function movesAt(side, colors) {
  const board = seededBoard('bench', side, side, colors);
  return ['timeMove', formatBoard(board), solve(board).moves];
}

/** The two scripts take turns, so that a busy spell slows both. */
async function benchAgainstRelease(page, releasePage) {
  const table = {};
  for (const [name, rounds, measurement] of [
    ['a move at 5x5', 41, movesAt(5, 4)],
    ['a move at 32x32', 7, movesAt(32, 10)],
    ['a mount, of 100', 15, ['timeMount', 100]],
  ]) {
    const [ours, released] = [[], []];
    while (ours.length < rounds) {
      ours.push(await call(page, ...measurement));
      released.push(await call(releasePage, ...measurement));
    }
    table[name] = {
      ms: round(median(ours)),
      'release ms': round(median(released)),
      ratio: round(median(ours) / median(released)),
    };
  }
  console.table(table);
}

async function benchSearches(page) {
  const table = {};
  for (const [size, colors] of [
    [5, 10],
    [14, 6],
    [18, 6],
    [24, 6],
    [32, 10],
  ]) {
    const row = (table[`tasks over 50 ms at ${size}x${size}`] = {});
    for (const [name, buttons] of Object.entries({
      limit: [],
      hint: ['hint'],
      lesson: ['optimal'],
    })) {
      row[name] =
        (await call(page, 'longTasks', { seed: 'bench', size, colors }, buttons)).join(', ') ||
        'none';
    }
  }
  const generating = { seed: 'bench', size: 10, colors: 6, difficulty: 'easy' };
  table['tasks over 50 ms for a difficulty'] = {
    limit: (await call(page, 'longTasks', generating, [])).join(', ') || 'none',
  };
  console.table(table);
}

async function benchMemory(page) {
  const devtools = await page.createCDPSession();
  async function heapBytesWith(widgets) {
    await call(page, 'timeMount', widgets);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  }
  const bytes = (await heapBytesWith(110)) - (await heapBytesWith(10));
  console.log(`Memory: ${Math.round(bytes / 100 / 1000)} kB a widget`);
}

export function benchWidget() {
  return withPages(['.', releasedPackage()], async (page, releasePage) => {
    await benchAgainstRelease(page, releasePage);
    await benchMemory(page);
    await benchSearches(page);
    await benchStorage(page);
  });
}
