import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MISS, WIN } from '../support/boards.js';
import { clickPart, clickRoute, host, SCRIPT, stateOf, visit, winBy } from '../support/site.js';

const PERSISTENT = `${SCRIPT}<flood-it-5x5 id="quiz" persist></flood-it-5x5>`;

test('a reload is no way round a deadlock, and another page has its own run', async () => {
  const page = await visit(host(PERSISTENT));
  await clickRoute(page, MISS);
  for (const strikes of [1, 2]) {
    await clickPart(page, 'check');
    await page.reload();
    assert.equal((await stateOf(page)).strikes, strikes);
  }
  assert.equal((await stateOf(page)).status, 'deadlocked');
  await page.goto(host(PERSISTENT));
  assert.deepEqual((await stateOf(page)).history, []);
});

for (const { version, key, text, run } of JSON.parse(
  readFileSync('test/fixtures/saved-runs.json', 'utf8'),
)) {
  test(`a run stored in format ${version} is found under its key`, async () => {
    const page = await visit(host(PERSISTENT, { path: '/course/week-1.html' }));
    await page.evaluate((key, text) => localStorage.setItem(key, text), key, text);
    await page.reload();
    const state = await stateOf(page);
    assert.deepEqual(state, { ...state, ...run });
  });
}

test('blocked storage does not stop play', async () => {
  const page = await visit(
    host(PERSISTENT, { headers: { 'content-security-policy': 'sandbox allow-scripts' } }),
  );
  await assert.rejects(
    page.evaluate(() => localStorage.length),
    /SecurityError/,
  );
  await winBy(page, WIN);
});
