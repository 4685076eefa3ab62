// A saved run and a streak belong to their puzzle, wherever it is shown and whichever release stored them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import { act, fillStorage, mount, openPost } from '../release/widget-probes.js';
import { DEFAULT_ID, WIN } from '../support/boards.js';
import { host, stateOf, visit } from '../support/site.js';

const TODAY = '2026-12-25';
const BOARD = DEFAULT_ID.split(',')[0];
const released = JSON.parse(readFileSync('test/release/da1259c.json', 'utf8'));

const keyOf = (...parts) => `flood-it-5x5:${JSON.stringify(parts)}`;
const runKey = (...owner) => keyOf(...owner, BOARD, 'challenge', 0);
const run = (status, moves) => `1|${DEFAULT_ID}|challenge|${status}|0|${moves}`;
const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));

async function browserWith(stored) {
  const page = await openPost(TODAY);
  await fillStorage(page, stored);
  return page;
}

/** Opens a new widget, and returns its status and its moves. */
async function runOf(page, attributes) {
  await mount(page, { persist: '', ...attributes });
  const { status, history } = await stateOf(page);
  return `${status} ${history.join('')}`.trim();
}

/** Opens a new daily, and returns its streak and its days won. */
async function recordOf(page, attributes) {
  await mount(page, { persist: '', seed: 'daily', ...attributes });
  return page.$eval('flood-it-5x5', ({ daily }) => [daily.streak, daily.won]);
}

const winShown = async (page) => act(page, `${solve(await stateOf(page)).moves.join('')}!`);

test('through routers, frames, reloads, second tabs and new limits, each puzzle keeps its own', async () => {
  const page = await visit(host('<body>'));
  const { wins, days } = await page.evaluate(async () =>
    (await import('/test/support/shake-storage.js')).shakeStorage({ seed: 1, steps: 400 }),
  );
  assert.ok(wins > 20 && days > 5, `${wins} wins in ${days} days`);
});

test('a storage-key stands in for the id, and takes in the run that the id had', async () => {
  const page = await browserWith({});
  await runOf(page, { id: 'a' });
  await act(page, '10');
  assert.equal(await runOf(page, { id: 'a', 'storage-key': 'k' }), 'playing 10');
  await act(page, '2');
  assert.equal(await runOf(page, { id: 'b', 'storage-key': ' k ' }), 'playing 102');
  assert.deepEqual(
    [await runOf(page, { id: 'a' }), await runOf(page, { id: 'k' })],
    ['playing 10', 'playing'],
  );
});

test('two dailies have two streaks, and a storage-key keeps one through a change of settings', async () => {
  const page = await browserWith({});
  await recordOf(page, {});
  await winShown(page);
  for (const other of [
    { size: 4 },
    { colors: 5 },
    { difficulty: 'easy' },
    { id: 'b' },
    { size: 4, 'storage-key': 'j' },
  ])
    assert.deepEqual(await recordOf(page, other), [0, 0], JSON.stringify(other));
  assert.deepEqual(await recordOf(page, { 'storage-key': 'k' }), [1, 1]);
  assert.deepEqual(await recordOf(page, { 'storage-key': 'k', size: 4 }), [1, 1]);
});

test('an element that is used again for another daily brings it no run and no streak', async () => {
  const page = await browserWith({});
  await recordOf(page, { 'storage-key': 'small' });
  await winShown(page);
  const shown = await page.$eval('flood-it-5x5', (game) => {
    game.storageKey = 'large';
    return [game.state.status, game.daily.won];
  });
  assert.deepEqual(shown, ['playing', 0]);
});

test('a win counts under another limit that it is within, and never for another board', async () => {
  const page = await browserWith({});
  await runOf(page, { limit: 10 });
  await act(page, `2${WIN}!`);
  assert.equal(await runOf(page, { slack: 1 }), `complete 2${WIN}`);
  assert.equal(await runOf(page, {}), 'playing');
  // The same route floods this board too.
  assert.equal(await runOf(page, { board: BOARD.replace(':0', ':2'), limit: 10 }), 'playing');
});

test('an older win on a large board outlasts a new best known limit', async () => {
  const board = generateBoard('big19', { width: 24, colors: 8 });
  const { moves } = solve(board);
  const [before, after] = [0, 1].map((more) => formatBoard(board, moves.length + more));
  const page = await browserWith({
    [keyOf('/page.html', '', before, 'challenge', 0)]:
      `1|${before}|challenge|complete|0|${moves.join('')}`,
  });
  assert.equal(await runOf(page, { board: after }), `complete ${moves.join('')}`);
});

test('of the older runs on any path a win comes first, then the longest, and Restart stays one', async () => {
  const older = {
    [runKey('/quiz/', '')]: run('playing', '1'),
    [runKey('/quiz/index.html', '')]: run('complete', WIN),
    [runKey('/a.html', 'a')]: run('playing', '1'),
    [runKey('/b.html', 'a')]: run('playing', '123'),
    [runKey('/c.html', 'a')]: run('complete', '1'),
  };
  const page = await browserWith(older);
  assert.deepEqual(
    [await runOf(page, { id: 'a' }), await runOf(page, { id: 'b' })],
    ['playing 123', 'playing'],
  );
  assert.equal(await runOf(page, {}), `complete ${WIN}`);
  await act(page, 'r');
  assert.equal(await runOf(page, {}), 'playing');
  assert.deepEqual(await storedIn(page), {
    ...older,
    [runKey({ id: 'a' })]: run('playing', '123'),
    [runKey({ id: '' })]: run('playing', ''),
  });
});

test('an older record goes to the daily whose boards lie beside it, and is read once', async () => {
  const [{ attributes, stored }] = released.dailies;
  const page = await browserWith(stored);
  // A day later, so that the boards have to be worked out.
  const later = await openPost('2026-12-26');
  await fillStorage(later, stored);
  for (const other of [{ difficulty: 'hard' }, { size: 4 }, { id: 'other' }])
    assert.deepEqual(
      await recordOf(later, { ...attributes, ...other }),
      [0, 0],
      JSON.stringify(other),
    );
  assert.deepEqual(await recordOf(later, attributes), [0, 3]);
  assert.deepEqual(await recordOf(page, { ...attributes, 'storage-key': 'k' }), [2, 3]);

  await later.evaluate(() => {
    const { getItem } = Storage.prototype;
    window.keysRead = [];
    Storage.prototype.getItem = function (key) {
      window.keysRead.push(key);
      return getItem.call(this, key);
    };
  });
  assert.deepEqual(await recordOf(later, attributes), [0, 3]);
  assert.deepEqual(
    (await later.evaluate('keysRead')).filter((key) => key in stored),
    [],
  );
  const after = await storedIn(later);
  assert.deepEqual(after, { ...after, ...stored });
});

test('older records with no runs beside them go by their id, and are merged', async () => {
  const page = await browserWith({
    [keyOf('/front.html', 'd', 'days')]: '1|2026-12-22:9:1,2026-12-23:30:0,2026-12-24:8:1',
    [keyOf('/post/', 'd', 'days')]: '1|2026-12-23:7:1',
    [keyOf('/post/', 'other', 'days')]: '1|2026-12-21:7:1',
  });
  assert.deepEqual(await recordOf(page, { id: 'd', 'storage-key': 'k' }), [3, 3]);
  assert.equal(
    (await storedIn(page))[keyOf({ key: 'k' }, 'days')],
    '1|2026-12-22:9:1,2026-12-23:30:1,2026-12-24:8:1',
  );
});
