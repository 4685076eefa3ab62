import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import { addDays } from '../../dist/lib/engine/saved/days.js';
import {
  clickPart,
  clickRoute,
  hide,
  host,
  newPage,
  SCRIPT,
  server,
  stateOf,
  statusOf,
  textOf,
  visit,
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
      await page.$eval('flood-it-5x5', (game) => game.ready);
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

test('a streak belongs to the id, and a win that the first release saved counts', async () => {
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
    await page.evaluate(
      'localStorage[Object.keys(localStorage).find((key) => key.endsWith(`"days"]`))]',
    ),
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
    navigator.share = async (data) => void window.sent.push(['sheet', data]);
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
  const text = `Flood-It, Dec 25, 2026\nComplete: ${length} of ${length} moves · Streak 1\n🌊🌊🏆\n${page.url()}`;
  assert.deepEqual(await page.evaluate('sent'), [
    ['sheet', { text }],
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
  const text = `Flood-It, Dec 25, 2026\nComplete: ${length} of ${length} moves · Streak 1\n🌊🌊🌊❌❌🏆\n${page.url()}`;
  assert.equal(await copied(page), text);

  await clickPart(page, 'restart');
  await page.reload();
  assert.equal(await copied(page), text);
  await deadlock();
  assert.equal(await copied(page), text);
});

test('a daily does not share the win of another board that has the same record', async () => {
  const page = await reader(DAILY.replace('persist', 'persist storage-key="k"'));
  await page.arrive('2026-12-25T12:00:00Z');
  await winBy(page, routeOn('2026-12-25'));
  await page.$eval('flood-it-5x5', (game) => (game.size = '5x4'));
  assert.equal(await page.$('flood-it-5x5 >>> [part~=copy]'), null);
  await clickRoute(page, '121212121');
  for (let strike = 0; strike < 2; strike++) await page.keyboard.press('Enter');
  assert.match(await copied(page), /Deadlock: \d of \d moves.*\n🌊+❌❌🔒\n/u);
});

test('the shared address names only the page, and a day from the last release has no made-up counts', async () => {
  const page = await reader(DAILY, { path: '/shared.html' });
  await page.evaluate(
    `localStorage['flood-it-5x5:["/shared.html","day","days"]'] = '1|2026-12-25:14:1'`,
  );
  await page.arrive('2026-12-25T12:00:00Z');
  const plain = page.url();
  await page.goto(`${plain}?token=s3cret&p=23&email=me&title=a%20b&pid=7#top`);
  assert.equal(
    await copied(page),
    `Flood-It, Dec 25, 2026\nComplete · Streak 1\n🌊🌊🌊🏆\n${plain}?p=23&title=a%20b`,
  );

  const address = async () => (await copied(page)).split('\n').at(-1);
  await page.evaluate(() =>
    document.head.insertAdjacentHTML(
      'beforeend',
      '<link rel="canonical" href="https://example.org/c">',
    ),
  );
  assert.equal(await address(), 'https://example.org/c');
  await page.$eval('link[rel=canonical]', (link) => link.setAttribute('href', ''));
  assert.equal(await address(), `${plain}?p=23&title=a%20b`);
  for (const [given, shared] of [
    ['#daily', `${plain}?p=23&title=a%20b#daily`],
    ['/daily/', `${server.origin}/daily/`],
    ['daily.html', `${server.origin}/daily.html`],
    ['example.org', 'https://example.org/'],
    ['192.0.2.5:8080/daily', 'https://192.0.2.5:8080/daily'],
    ['www.example.co.uk/daily?x=1', 'https://www.example.co.uk/daily?x=1'],
  ]) {
    await page.$eval('flood-it-5x5', (game, given) => game.setAttribute('share-url', given), given);
    assert.equal(await address(), shared);
  }
});

/** Loses today's game, and returns the last line of what Copy then gives. */
async function linkSharedIn(frame) {
  await frame.$eval('flood-it-5x5', async (game) => {
    await game.ready;
    for (let move = 0; move < 30; move++) game.play(move % 2);
    for (let strike = 0; strike < 2; strike++) game.check();
  });
  return (await copied(frame)).split('\n').at(-1);
}

test('a srcdoc frame shares its parent’s address, from a sandbox too', async () => {
  for (const sandbox of ['', 'sandbox="allow-scripts"']) {
    const clipboard =
      '<script>Object.defineProperty(navigator, `clipboard`, { value: {} })</script>';
    const url = host(
      `<iframe ${sandbox} width="400" height="800" srcdoc='${clipboard}${SCRIPT}${DAILY}'></iframe>`,
    );
    const page = await visit(`${url}?id=4&token=s3cret`);
    assert.equal(await linkSharedIn(page.frames()[1]), `${url}?id=4`);
  }
});

test('the embed page and the front page share their own parameters, and a file shares no path', async () => {
  for (const path of ['embed.html?seed=daily&size=4&theme=dark&share-url=', '?puzzle=today']) {
    const url = `${server.origin}/dist/${path}`;
    assert.equal(await linkSharedIn(await visit(`${url}&email=me`)), url);
  }
  const file = await visit(`${pathToFileURL('dist/embed.html')}?seed=daily`);
  assert.match(await linkSharedIn(file), /🔒$/u);
});

test('an action notices a new day, and a tab from six days ago has no streak', async () => {
  const page = await reader();
  const record = () => page.$eval('flood-it-5x5', ({ daily }) => daily);
  await page.arrive('2026-12-19T12:00:00Z');
  await winBy(page, routeOn('2026-12-19'));
  assert.deepEqual(await record(), { date: '2026-12-19', streak: 1, best: 1, won: 1 });
  await page.click('flood-it-5x5 >>> [aria-expanded]');

  await page.evaluate('name = "2026-12-25T08:00:00Z"');
  await clickPart(page, 'restart');
  assert.match(await statusOf(page), /^Restarted.*It is a new day/);
  assert.match(await row(page), /Dec 19 Streak 0 · Best 1/);
  assert.deepEqual(await record(), { date: '2026-12-19', streak: 0, best: 1, won: 1 });
  await page.click('flood-it-5x5 >>> [title=Close]');
  assert.equal(await page.$('flood-it-5x5 >>> .route'), null);
  await page.keyboard.press('Backspace');
  assert.equal(await statusOf(page).then((text) => text.includes('new day')), false);
});

test('Copy in a tab from six days ago gives no streak, nor a win’s moves against a lower limit', async () => {
  const page = await reader(DAILY.replace('persist', 'persist storage-key="k" slack="1"'));
  const route = routeOn('2026-12-19');
  await page.arrive('2026-12-19T12:00:00Z');
  await winBy(page, route + ((Number(route.at(-1)) + 1) % 4));
  await page.$eval('flood-it-5x5', (game) => Object.assign(game, { slack: 0 }).ready);
  await page.evaluate('name = "2026-12-25T08:00:00Z"');
  assert.match(await copied(page), /^Flood-It, Dec 19, 2026\nComplete\n/);
});

test('a practice daily offers a new day too, and has no record', async () => {
  const page = await reader(DAILY.replace('persist', 'persist mode="practice"'));
  await page.arrive('2026-12-24T12:00:00Z');
  assert.deepEqual(
    [
      await page.$('flood-it-5x5 >>> .daily'),
      await page.$eval('flood-it-5x5', ({ daily }) => daily),
    ],
    [null, null],
  );
  await page.evaluate('name = "2026-12-25T08:00:00Z"');
  await clickPart(page, 'hint');
  await clickPart(page, 'today');
  assert.deepEqual((await stateOf(page)).tiles, generateBoard('2026-12-25').tiles);
});

test('at 360 px a long record is whole in every language, beside Share and Copy too', async () => {
  const scripts = ['es', 'fr', 'de'].map((code) => `<script src="/dist/lang/${code}.js"></script>`);
  const page = await reader(scripts.join('') + DAILY.replace('persist', 'persist storage-key="k"'));
  await page.setViewport({ width: 360, height: 800 });
  for (const isTodayWon of [0, 1]) {
    const days = Array.from(
      { length: 400 },
      (_, at) => `${addDays('2026-12-24', isTodayWon - at)}:8:1`,
    );
    await page.evaluate(
      (text) => (localStorage['flood-it-5x5:[{"key":"k"},"days"]'] = text),
      `1|${days}`,
    );
    await page.arrive('2026-12-25T12:00:00Z');
    for (const lang of ['en', 'es', 'fr', 'de']) {
      const isWhole = await page.$eval(
        'flood-it-5x5',
        async (game, lang) => {
          game.lang = lang;
          await new Promise(requestAnimationFrame);
          const [row, day, text] = ['.daily', '.day', '.record span'].map((part) =>
            game.shadowRoot.querySelector(part),
          );
          return text.scrollWidth <= text.clientWidth && day.offsetHeight <= row.offsetHeight;
        },
        lang,
      );
      assert.ok(isWhole, `${lang}, ${isTodayWon}`);
    }
  }
});

test('with no storage and no clipboard it plays, shows no streak, and shows the text to copy', async () => {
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
  assert.match(selected, /Deadlock: 9 of \d moves\n🌊🌊❌❌🔒\nhttp/u);
  assert.deepEqual(
    [await row(page), await page.$eval('flood-it-5x5', ({ daily }) => daily)],
    ['Fri, Dec 25', null],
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
