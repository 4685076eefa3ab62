import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, WIN } from '../support/boards.js';
import {
  clickPart,
  clickRoute,
  host,
  SCRIPT,
  server,
  stateOf,
  textOf,
  visit,
  winBy,
} from '../support/site.js';

const CLOCK = `<script>
  Date = class extends Date { constructor(...args) { super(...(args.length ? args : [2026, 11, 25, 12])) } };
</script>`;
/** The server goes by a path's extension, and some here have none. */
const HTML = { 'content-type': 'text/html' };
const widget = (attributes) => `${SCRIPT}<flood-it-5x5 persist ${attributes}></flood-it-5x5>`;
const keyOf = (...parts) => `flood-it-5x5:${JSON.stringify(parts)}`;
const runKey = (...owner) => keyOf(...owner, DEFAULT_ID.split(',')[0], 'challenge', 0);
const run = (status, moves) => `1|${DEFAULT_ID}|challenge|${status}|0|${moves}`;
const storedIn = (page) => page.evaluate(() => ({ ...localStorage }));
const historyIn = async (page) => (await stateOf(page)).history.join('');

async function browserWith(stored) {
  const page = await visit(host(''));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  return page;
}

test('a storage-key keeps one run on every page, apart from a path of the same name', async () => {
  const page = await visit(host(widget('id="a" storage-key="/plain.html"')));
  await clickRoute(page, '10');
  await page.goto(host(widget('id="b" storage-key=" /plain.html "')));
  assert.equal(await historyIn(page), '10');
  await page.goto(host(widget(''), { path: '/plain.html' }));
  assert.equal(await historyIn(page), '');
});

test('a daily that gains a storage-key takes in each page’s days, with no move', async () => {
  const old = {
    [keyOf('/front.html', 'd', 'days')]: '1|2026-12-22:9:1,2026-12-23:30:0,2026-12-24:8:1',
    [keyOf('/post/', 'd', 'days')]: '1|2026-12-23:7:1',
    [keyOf('/post/', 'other', 'days')]: '1|2026-12-21:7:1',
  };
  const page = await browserWith(old);
  const daily = CLOCK + widget('id="d" seed="daily" storage-key="k"');
  const record = () => textOf(page, 'flood-it-5x5 >>> .record');
  await page.goto(host(daily, { path: '/front.html' }));
  assert.equal(await record(), 'Streak 1 · Best 1 · Won 2');
  await page.goto(host(daily, { path: '/post', headers: HTML }));
  assert.equal(await record(), 'Streak 3 · Best 3 · Won 3');
  assert.deepEqual(await storedIn(page), {
    ...old,
    [keyOf({ key: 'k' }, 'days')]: '1|2026-12-22:9:1,2026-12-23:30:1,2026-12-24:8:1',
  });
});

test('a storage-key loses no win to a merge, and takes in no page that a router is only turning to', async () => {
  const [own, other] = [keyOf({ key: 'k' }, 'days'), keyOf('/hard.html', '', 'days')];
  const page = await browserWith({
    [other]: '1|2026-12-01:9:1',
    [keyOf('/post.html', '', 'days')]: '1|2026-12-02:9:1',
  });
  await page.goto(host(CLOCK + widget('seed="daily" storage-key="k"')));
  await page.$eval(
    'flood-it-5x5',
    async (game, own) => {
      history.pushState(null, '', '/hard.html');
      await game.ready;
      game.remove();
      localStorage[own] = `${localStorage[own] ?? '1|'}2026-12-25:8:1`;
      history.pushState(null, '', '/post.html');
      document.body.append(game);
      await game.ready;
    },
    own,
  );
  assert.equal((await storedIn(page))[own], '1|2026-12-25:8:1,2026-12-02:9:1');
});

test('an old run is taken only while the key has none, so a Restart stays one', async () => {
  const old = {
    [runKey('/a.html', '')]: run('complete', WIN),
    [runKey('/b.html', '')]: run('playing', '12'),
  };
  const page = await browserWith(old);
  const [a, b] = ['/a.html', '/b.html'].map((path) => host(widget('storage-key="k"'), { path }));
  await page.goto(a);
  assert.deepEqual(await storedIn(page), { ...old, [runKey({ key: 'k' })]: run('complete', WIN) });
  await page.goto(b);
  assert.equal((await stateOf(page)).score, 1000);
  await clickPart(page, 'restart');
  await page.goto(a);
  assert.equal(await historyIn(page), '');
});

test('a page is one page under each spelling of its path, and a win under any is taken in', async () => {
  for (const path of ['/d', '/d/index.html']) host(widget(''), { path, headers: HTML });
  const page = await browserWith({
    [runKey('/d', '')]: run('playing', '12'),
    [runKey('/d/index.html', '')]: run('complete', WIN),
  });
  await page.goto(`${server.origin}/d/`);
  assert.equal((await stateOf(page)).score, 1000);
  await clickPart(page, 'restart');
  for (const [played, path] of ['/d', '/d/index.html', '/d/'].entries()) {
    await page.goto(server.origin + path);
    assert.equal(await historyIn(page), WIN.slice(0, played));
    await clickRoute(page, WIN[played]);
  }
});

for (const [browser, setUp] of [
  ['that tells of a new address', ''],
  [
    'that does not',
    '<script>Object.defineProperty(window, "navigation", { value: undefined })</script>',
  ],
]) {
  test(`a router that changes the address last keeps each run on its page, in a browser ${browser}`, async () => {
    const left = { [runKey('/from.html', '')]: run('playing', '12') };
    const page = await browserWith(left);
    await page.goto(host(`${setUp}${SCRIPT}<body>`, { path: '/from.html' }));
    const route = () =>
      page.evaluate(async () => {
        history.pushState(null, '', '/from.html');
        document.body.innerHTML = '<flood-it-5x5 persist></flood-it-5x5>';
        await document.body.firstChild.ready;
        history.pushState(null, '', '/to.html');
        await new Promise((resolve) => setTimeout(resolve, 20));
      });
    await route();
    await winBy(page, WIN);
    assert.deepEqual(await storedIn(page), {
      ...left,
      [runKey('/to.html', '')]: run('complete', WIN),
    });

    await route();
    assert.equal((await stateOf(page)).score, 1000);
  });
}
