import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIN } from '../support/boards.js';
import { assertWellMade, host, server, textOf, visit, winBy } from '../support/site.js';

test('the demo plays, logs its events, and shows a snippet that works', async () => {
  const page = await visit(`${server.origin}/dist/`);
  await winBy(page, WIN);
  assert.match(await textOf(page, '#log li'), /^complete .*"score":1000/);
  assert.equal((await page.$$('#log li')).length, 9);
  await assertWellMade(page);

  await winBy(await visit(host(await textOf(page, '#snippet'), { path: '/dist/post.html' })), WIN);
});
