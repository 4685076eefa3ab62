import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import {
  clickPart,
  clickRoute,
  hide,
  host,
  newPage,
  SCRIPT,
  stateOf,
  statusOf,
  textOf,
  winBy,
} from '../support/site.js';

const DAILY = '<flood-it-5x5 id="day" seed="daily" persist></flood-it-5x5>';
/** The page's clock stands at the instant in `name`, which a reload keeps. */
const CLOCK = `<script>
  Date = class extends Date { constructor(...args) { super(...(args.length ? args : [name])) } };
</script>`;

const routeOn = (date) => solve(generateBoard(date)).moves.join('');
const row = (page) => textOf(page, 'flood-it-5x5 >>> .daily div');

async function reader(markup = DAILY, options) {
  const page = await newPage();
  const url = host(CLOCK + SCRIPT + markup, options);
  await page.goto(host(''));
  return Object.assign(page, {
    async arrive(instant, zone = 'UTC') {
      await page.emulateTimezone(zone);
      await page.evaluateOnNewDocument((instant) => (window.name = instant), instant);
      await page.goto(url);
    },
  });
}

test('the streak runs over midnight and a change of clocks, and ends at a skipped day', async () => {
  const page = await reader();
  for (const [instant, date, shown] of [
    ['2026-03-28T22:59:00Z', '2026-03-28', 'Sat, Mar 28 Streak 1 · Best 1 · Won 1'],
    ['2026-03-28T23:01:00Z', '2026-03-29', 'Sun, Mar 29 Streak 2 · Best 2 · Won 2'],
    ['2026-03-29T22:01:00Z', '2026-03-30', 'Mon, Mar 30 Streak 3 · Best 3 · Won 3'],
  ]) {
    await page.arrive(instant, 'Europe/Berlin');
    await winBy(page, routeOn(date));
    await clickPart(page, 'restart');
    assert.equal(await row(page), shown);
  }
  await page.arrive('2026-03-31T12:00:00Z', 'Europe/Berlin');
  assert.match(await row(page), /Streak 3 · Best 3 · Won 3/);
  await page.arrive('2026-04-01T12:00:00Z', 'Europe/Berlin');
  assert.match(await row(page), /Streak 0 · Best 3 · Won 3/);
  await winBy(page, routeOn('2026-04-01'));
  assert.match(await row(page), /Streak 1 · Best 3 · Won 4/);
});

test('a page left open past midnight keeps its day, and a flight west loses no streak', async () => {
  const page = await reader();
  await page.arrive('2026-12-24T10:00:00Z', 'Pacific/Auckland');
  await page.evaluate('name = "2026-12-24T12:00:00Z"');
  await winBy(page, routeOn('2026-12-24'));
  await page.arrive('2026-12-24T20:00:00Z', 'Pacific/Auckland');
  await winBy(page, routeOn('2026-12-25'));
  await page.arrive('2026-12-25T04:00:00Z', 'America/Los_Angeles');
  assert.equal(await row(page), 'Thu, Dec 24 Streak 2 · Best 2 · Won 2');
});

test('a reader who comes back on a new day is offered its puzzle, and keeps the old one until then', async () => {
  const page = await reader();
  const offer = () => page.$('flood-it-5x5 >>> [part~=today]');
  const comeBack = async () => {
    const show = await hide(page);
    await show();
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  await page.arrive('2026-12-24T23:00:00Z');
  await winBy(page, routeOn('2026-12-24'));
  await comeBack();
  assert.equal(await offer(), null);

  await page.evaluate('name = "2026-12-25T08:00:00Z"');
  assert.equal(await offer(), null);
  await comeBack();
  assert.match(await statusOf(page), /1,000 points.*It is a new day/);
  await clickPart(page, 'today');
  assert.deepEqual(
    [(await stateOf(page)).tiles, await offer()],
    [generateBoard('2026-12-25').tiles, null],
  );
  await winBy(page, routeOn('2026-12-25'));
  assert.equal(await row(page), 'Fri, Dec 25 Streak 2 · Best 2 · Won 2');
});

test('a streak belongs to the page and the id, and a win that the first release saved counts', async () => {
  const page = await reader(DAILY + DAILY.replace('"day"', '"other"'), { path: '/daily.html' });
  const board = generateBoard('2026-12-25');
  const route = routeOn('2026-12-25');
  await page.evaluate(
    (key, text) => localStorage.setItem(key, text),
    `flood-it-5x5:["/daily.html","day","${formatBoard(board)}","challenge",0]`,
    `1|${formatBoard(board, route.length)}|challenge|complete|1|${route}`,
  );
  await page.arrive('2026-12-25T12:00:00Z');
  assert.equal((await stateOf(page)).score, 1000);
  assert.match(await row(page), /Streak 1 · Best 1 · Won 1/);
  assert.match(await textOf(page, '#other >>> .daily'), /Streak 0 · Best 0 · Won 0/);
  assert.match(
    await page.evaluate(`localStorage['flood-it-5x5:["/daily.html","day","days"]']`),
    new RegExp(`^1\\|2026-12-25:${route.length}:1:${route.length}:1:\\w+$`),
  );
});

test('a win counts even if a listener turns the widget into a replay on hearing of it', async () => {
  const page = await reader();
  await page.arrive('2026-12-25T12:00:00Z');
  await page.$eval('flood-it-5x5', (game) =>
    game.addEventListener('complete', () => (game.mode = 'replay')),
  );
  await clickRoute(page, routeOn('2026-12-25'));
  await clickPart(page, 'check');
  await page.arrive('2026-12-26T12:00:00Z');
  assert.match(await row(page), /Streak 1 · Best 1 · Won 1/);
});

test('Share gives counts and no route, by share sheet or else clipboard, with no request', async () => {
  const page = await reader();
  const route = routeOn('2026-12-25');
  await page.arrive('2026-12-25T12:00:00Z');
  await clickRoute(page, route.slice(0, 3));
  await clickPart(page, 'restart');
  await page.reload();
  const requests = [];
  page.on(
    'request',
    (request) => request.url().endsWith('favicon.ico') || requests.push(request.url()),
  );
  await page.evaluate(() => {
    window.sent = [];
    navigator.share = async ({ text, url }) => void window.sent.push(['sheet', text, url]);
    navigator.clipboard.writeText = async (text) => void window.sent.push(['clipboard', text]);
  });
  assert.equal(await page.$('flood-it-5x5 >>> [part~=share]'), null);
  await winBy(page, route);
  await clickPart(page, 'share');
  for (const name of ['AbortError', 'NotAllowedError']) {
    await page.evaluate(
      (name) => (navigator.share = () => Promise.reject(new DOMException('', name))),
      name,
    );
    await clickPart(page, 'share');
  }

  const { length } = route;
  const text = `Flood-It, Dec 25, 2026: Complete\nMoves: ${length} / ${length}\nStrikes in all: 0\nMoves tried in all: ${length + 3}\n${page.url()}`;
  assert.deepEqual(await page.evaluate('sent'), [
    ['sheet', text, page.url()],
    ['clipboard', text],
  ]);
  assert.match(await statusOf(page), /Copied.$/);
  assert.deepEqual(requests, []);
});

async function copied(page) {
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => void (window.text = text)),
  );
  await clickPart(page, 'copy');
  assert.match(await statusOf(page), /Copied/);
  return page.evaluate('text');
}

test('Copy reports the day’s first win and all its strikes, through Restart and a reload', async () => {
  const page = await reader();
  const route = routeOn('2026-12-25');
  await page.arrive('2026-12-25T12:00:00Z');
  const deadlock = async () => {
    await clickRoute(page, '121212121');
    for (let strike = 0; strike < 2; strike++) await page.keyboard.press('Enter');
  };
  await deadlock();
  await clickPart(page, 'restart');
  assert.equal(await page.$('flood-it-5x5 >>> [part~=copy]'), null);
  await winBy(page, route);
  const { length } = route;
  const text = `Flood-It, Dec 25, 2026: Complete\nMoves: ${length} / ${length}\nStrikes in all: 2\nMoves tried in all: ${length + 9}\n${page.url()}`;
  assert.equal(await copied(page), text);

  await clickPart(page, 'restart');
  await page.reload();
  assert.equal(await copied(page), text);
  await deadlock();
  assert.equal(await copied(page), text);
});

test('a daily does not share the win of another board that has the same record', async () => {
  const page = await reader();
  await page.arrive('2026-12-25T12:00:00Z');
  await winBy(page, routeOn('2026-12-25'));
  await page.$eval('flood-it-5x5', (game) => (game.size = '5x4'));
  assert.equal(await page.$('flood-it-5x5 >>> [part~=copy]'), null);
  await clickRoute(page, '121212121');
  for (let strike = 0; strike < 2; strike++) await page.keyboard.press('Enter');
  assert.match(await copied(page), /Deadlock\nMoves: \d \/ \d\nStrikes in all: 2\n/);
});

test('the shared address has no tracker, and a day from the last release has no made-up counts', async () => {
  const page = await reader(DAILY, { path: '/shared.html' });
  await page.evaluate(
    `localStorage['flood-it-5x5:["/shared.html","day","days"]'] = '1|2026-12-25:14:1'`,
  );
  await page.arrive('2026-12-25T12:00:00Z');
  const plain = page.url();
  await page.goto(`${plain}?utm_source=mail&p=23&mc_eid=me&q=a%20b&fbclid=x#top`);
  assert.equal(
    await copied(page),
    `Flood-It, Dec 25, 2026: Complete\nMoves tried in all: 14\n${plain}?p=23&q=a%20b`,
  );

  const address = async () => (await copied(page)).split('\n').at(-1);
  await page.evaluate(() =>
    document.head.insertAdjacentHTML(
      'beforeend',
      '<link rel="canonical" href="https://example.org/c">',
    ),
  );
  assert.equal(await address(), 'https://example.org/c');
  await page.$eval('flood-it-5x5', (game) => game.setAttribute('share-url', '/daily/'));
  assert.equal(await address(), new URL('/daily/', plain).href);
});

test('with no storage and no clipboard it plays, and shows the text to copy', async () => {
  const headers = { 'content-security-policy': 'sandbox allow-scripts' };
  const page = await reader(`<script>delete Navigator.prototype.clipboard</script>${DAILY}`, {
    headers,
  });
  await page.setViewport({ width: 390, height: 664 });
  await page.arrive('2026-12-25T12:00:00Z');
  await clickRoute(page, '121212121');
  for (let strike = 0; strike < 2; strike++) await clickPart(page, 'check');
  await clickPart(page, 'share');
  const selected = await page.$eval('flood-it-5x5 >>> textarea', ({ value, selectionEnd }) =>
    value.slice(0, selectionEnd),
  );
  assert.match(
    selected,
    /Deadlock\nMoves: 9 \/ \d\nStrikes in all: 2\nMoves tried in all: 9\nhttp/,
  );
  const field = await page.$('flood-it-5x5 >>> textarea');
  assert.ok(await field.isIntersectingViewport({ threshold: 0.95 }));
});

test('yesterday’s solution can be stepped through, at its difficulty, and leaves today alone', async () => {
  const page = await reader(
    '<flood-it-5x5 seed="daily" size="7" difficulty="hard"></flood-it-5x5>',
  );
  await page.arrive('2027-01-01T12:00:00Z');
  await page.$eval('flood-it-5x5', (game) => game.ready);
  const before = await stateOf(page);
  assert.equal(await page.$('flood-it-5x5 >>> .route'), null);
  await page.click('flood-it-5x5 >>> .daily button');
  const board = await page.waitForSelector('flood-it-5x5 >>> .route [part=board]', {
    visible: true,
  });
  assert.equal(await textOf(page, 'flood-it-5x5 >>> .lesson h2'), "Yesterday's solution");
  const yesterday = generateBoard('2026-12-31', { width: 7, difficulty: 'hard' });
  const letters = await board.$$eval('[part~=tile]', (tiles) =>
    tiles.map(({ dataset }) => dataset.letter).join(''),
  );
  assert.equal(letters, yesterday.tiles.map((color) => 'BCGT'[color]).join(''));

  for (let move = 0; move < solve(yesterday).moves.length; move++)
    await page.keyboard.press('ArrowRight');
  assert.match(await textOf(page, 'flood-it-5x5 >>> .caption'), /^Optimal.*49 of 49/);
  assert.deepEqual([await stateOf(page), await page.evaluate('localStorage.length')], [before, 0]);
});
