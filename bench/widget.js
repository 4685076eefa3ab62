import { formatBoard, solve } from 'flood-it-5x5/engine';
import { generateBoard } from '../dist/lib/engine/generator.js';
import { withPage } from './page.js';

const round = (number) => Number(number.toFixed(2));
const call = (page, name, ...args) =>
  page.evaluate(
    async (name, args) => (await import('/bench/in-page.js'))[name](...args),
    name,
    args,
  );

async function benchMoves(page) {
  const table = {};
  for (const [side, colors, games] of [
    [5, 4, 30],
    [32, 10, 3],
  ]) {
    const board = generateBoard('bench', side, side, colors);
    const { ours, baseline } = await call(
      page,
      'timeMoves',
      formatBoard(board),
      solve(board).moves,
      games,
    );
    table[`a move at ${side}x${side}`] = {
      ms: round(ours),
      'plain DOM ms': round(baseline),
      ratio: round(ours / baseline),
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
  console.table(table);
}

async function benchMounting(page) {
  const devtools = await page.createCDPSession();
  async function heapBytes() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
    return usedSize + embedderHeapUsedSize;
  }
  async function measure(count) {
    await page.evaluate(() => document.body.replaceChildren());
    const before = await heapBytes();
    const ms = await call(page, 'mount', count);
    return { ms, kB: ((await heapBytes()) - before) / 1000 };
  }

  await measure(100);
  const table = {};
  for (const count of [10, 100]) {
    const runs = [];
    while (runs.length < 7) runs.push(await measure(count));
    const median = (field) => runs.map((run) => run[field]).sort((a, b) => a - b)[3];
    table[`${count} widgets`] = {
      'ms each': round(median('ms') / count),
      'kB each': Math.round(median('kB') / count),
    };
  }
  console.table(table);
}

export function benchWidget() {
  return withPage(async (page) => {
    await benchMoves(page);
    await benchSearches(page);
    await benchMounting(page);
  });
}
