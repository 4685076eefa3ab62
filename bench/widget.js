import { formatBoard, solve } from 'flood-it-5x5/engine';
import { seededBoard } from '../dist/lib/engine/generate/seeded-board.js';
import { scriptIn, withBrowser } from './page.js';
import { releasedPackage } from './release.js';
import { benchResults } from './results.js';
import { benchStorage } from './storage.js';

const round = (number) => Number(number.toFixed(2));
const call = (page, name, ...args) =>
  page.evaluate(
    async (name, args) => (await import('/bench/in-page.js'))[name](...args),
    name,
    args,
  );

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** A seeded board, and the first moves of a good route. */
function routeAt(side, colors) {
  const board = seededBoard('bench', side, side, colors);
  return [formatBoard(board), solve(board, { maxStates: 0 }).moves.slice(0, 20)];
}

async function timeColdStart(open, folder) {
  const page = await open();
  const time = await call(page, 'timeColdStart', scriptIn(folder));
  await page.browserContext().close();
  return time;
}

async function kilobytesOfWidget(page) {
  const devtools = await page.createCDPSession();
  async function heapBytesWith(widgets) {
    await call(page, 'timeMount', widgets);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  }
  return ((await heapBytesWith(60)) - (await heapBytesWith(10))) / 50 / 1000;
}

/** The two scripts take turns, so that a busy spell slows both. */
async function benchAgainstRelease(open) {
  const builds = [];
  for (const folder of ['.', releasedPackage()]) builds.push({ folder, page: await open(folder) });
  const inPage =
    (...measurement) =>
    ({ page }) =>
      call(page, ...measurement);
  const [large, largeRoute] = routeAt(32, 10);

  const table = {};
  for (const [name, rounds, measure] of [
    ['the first board of a cold page, ms', 21, ({ folder }) => timeColdStart(open, folder)],
    ['a move at 5x5, ms', 15, inPage('timeMove', ...routeAt(5, 4))],
    ['a mount, of 30, ms', 15, inPage('timeMount', 30)],
    ['a widget’s memory, kB', 3, ({ page }) => kilobytesOfWidget(page)],
    ['the first drawing of 32x32, ms', 15, inPage('timeFirstDrawing', large)],
    ['a move at 32x32, ms', 5, inPage('timeMove', large, largeRoute)],
    ['opening the lesson at 32x32, ms', 7, inPage('timeLesson', large)],
  ]) {
    const figures = builds.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [at, build] of builds.entries()) figures[at].push(await measure(build));
    }
    const [now, release] = figures.map(median);
    table[name] = { now: round(now), release: round(release), ratio: round(now / release) };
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

export function benchWidget() {
  return withBrowser(async (open) => {
    await benchAgainstRelease(open);
    const page = await open('.');
    await benchSearches(page);
    await benchStorage(page);
    await benchResults(open);
  });
}
