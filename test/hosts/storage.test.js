import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { MISS, WIN } from '../support/boards.js';
import {
  clickPart,
  clickRoute,
  host,
  SCRIPT,
  stateOf,
  statusOf,
  visit,
  winBy,
} from '../support/site.js';

const PERSISTENT = `${SCRIPT}<flood-it-5x5 id="quiz" persist></flood-it-5x5>`;

test('a reload is no way round a deadlock, and nor is another page', async () => {
  const page = await visit(host(PERSISTENT));
  await clickRoute(page, MISS);
  for (const strikes of [1, 2]) {
    await clickPart(page, 'check');
    await page.reload();
    assert.equal((await stateOf(page)).strikes, strikes);
  }
  await page.goto(host(PERSISTENT));
  assert.equal((await stateOf(page)).status, 'deadlocked');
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

test('blocked storage does not stop play, and the player is told', async () => {
  const page = await visit(
    host(PERSISTENT, { headers: { 'content-security-policy': 'sandbox allow-scripts' } }),
  );
  await assert.rejects(
    page.evaluate(() => localStorage.length),
    /SecurityError/,
  );
  await clickRoute(page, WIN[0]);
  assert.match(await statusOf(page), /not saving your game/);
  await winBy(page, WIN.slice(1));
});

const COUNT_EVENTS = `<script>
  events = 0;
  for (const type of ['move', 'strike', 'deadlock', 'complete', 'undo', 'restart'])
    addEventListener(type, () => events++);
</script>`;
const DEAF = `<script>addEventListener('storage', (event) => event.stopImmediatePropagation())</script>`;

async function twoTabs(markup) {
  const first = await visit(host(markup));
  const second = await first.browserContext().newPage();
  await second.goto(first.url());
  await first.bringToFront();
  return [first, second];
}

test('a second tab follows the first, through a win and a Restart, with no event', async () => {
  const [first, second] = await twoTabs(COUNT_EVENTS + PERSISTENT);
  const shows = (text) =>
    second.waitForFunction(
      (text) => window.quiz.shadowRoot.textContent.includes(text),
      { polling: 20 },
      text,
    );
  await winBy(first, WIN);
  await shows('1,000 points');
  await clickPart(first, 'restart');
  await shows('Pick colors');
  assert.equal(await second.evaluate('events'), 0);
});

for (const [status, route, checks] of [
  ['complete', WIN, 1],
  ['deadlocked', MISS, 2],
]) {
  test(`a tab that missed the news does not write over a run that is ${status}`, async () => {
    const [first, second] = await twoTabs(DEAF + PERSISTENT);
    await clickRoute(first, route);
    for (let check = 0; check < checks; check++) await first.keyboard.press('Enter');
    await second.bringToFront();
    assert.match(await statusOf(second), /^Pick colors/);
    await clickRoute(second, '2');
    await first.reload();
    assert.deepEqual(
      [(await stateOf(first)).status, (await stateOf(second)).status],
      [status, status],
    );
  });
}

test('under Turbo a run outlasts a link and Back', async () => {
  const turboPage = (name, body) =>
    host(
      `${SCRIPT}<script src="/node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js"></script><body id="${name}">${body}`,
      { path: `/${name}.html` },
    );
  turboPage('b', '<p>Another page</p>');
  const page = await visit(
    turboPage('a', '<a href="/b.html">On</a><flood-it-5x5 persist></flood-it-5x5>'),
  );
  await page.evaluate('isSameWindow = true');
  await clickRoute(page, '10');
  await page.click('a');
  await page.waitForSelector('#b');
  await page.evaluate('history.back()');
  await page.waitForSelector('#a');
  await clickRoute(page, '2');

  assert.deepEqual(
    [(await stateOf(page)).history, await page.evaluate('isSameWindow')],
    [[1, 0, 2], true],
  );
});
