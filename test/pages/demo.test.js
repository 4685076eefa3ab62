import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIN } from '../support/boards.js';
import {
  assertInView,
  assertWellMade,
  host,
  server,
  textOf,
  visit,
  WIDGET,
  winBy,
} from '../support/site.js';

test('the demo plays, logs its events, and shows a snippet that works', async () => {
  const page = await visit(`${server.origin}/dist/`);
  await winBy(page, WIN);
  assert.match(await textOf(page, '#log li'), /^complete .*"score":1000/);
  assert.equal((await page.$$('#log li')).length, 9);
  await assertWellMade(page);

  const snippet = await textOf(page, '#snippet');
  const post = await visit(host(snippet + WIDGET, { path: '/dist/post.html' }));
  const logged = [];
  post.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
  await winBy(post, WIN);
  await post.$eval(
    'flood-it-5x5:last-of-type',
    (second, route) => [...route].forEach((color) => second.play(+color)) ?? second.check(),
    WIN,
  );
  assert.deepEqual(logged, ['1000', '1000']);
});

for (const [width, height] of [
  [1366, 657],
  [390, 664],
]) {
  test(`at ${width}×${height} the whole game is in view`, async () => {
    await assertInView(await visit(`${server.origin}/dist/`, { width, height }), height);
  });
}

test('the demo links to the docs, whose pages link to each other', async () => {
  const page = await visit(`${server.origin}/dist/`);
  for (const name of ['Docs', 'API'])
    await Promise.all([page.waitForNavigation(), page.click(`a::-p-text(${name})`)]);
  assert.equal(await page.title(), 'API');
  await assertWellMade(page);
});
