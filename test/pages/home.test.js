import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { difficultyOf, parseBoard, playRoute, solve } from 'flood-it-5x5/engine';
import { DEFAULT_ID, GREEDY, MISS, toMoves, WIN } from '../support/boards.js';
import { fewestMoves, floodAll } from '../support/reference.js';
import {
  assertInView,
  assertWellMade,
  clickPart,
  clickRoute,
  host,
  newPage,
  server,
  stateOf,
  textOf,
  valueOnce,
  visit,
  watchShifts,
  WIDGET,
  winBy,
} from '../support/site.js';

const LADDER = JSON.parse(readFileSync('src/pages/home/ladder.json', 'utf8'));
const FRONT = `${server.origin}/dist/`;
const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 390, height: 664 };
const NAMES = ['Blue', 'Coral', 'Gold', 'Teal', 'Violet', 'Lime'];
const PUZZLES = ['original', 'ladder', 'today', 'easy', 'medium', 'hard', 'classic'];

const settle = (page) =>
  page.$$eval('flood-it-5x5', (all) => Promise.all(all.map(({ ready }) => ready)));

async function open(query = '', viewport = LAPTOP, prepare) {
  const page = await newPage();
  await page.setViewport(viewport);
  await prepare?.(page);
  await page.goto(FRONT + query);
  await page.waitForFunction(() => !document.querySelector('template'));
  await settle(page);
  return page;
}

async function choose(page, puzzle) {
  await page.click(`#choices [data-puzzle=${puzzle}]`);
  await settle(page);
  return stateOf(page);
}

async function deadlockBy(page, route) {
  await clickRoute(page, route);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  assert.equal((await stateOf(page)).status, 'deadlocked');
}

/** Uses up the moves on two colors. */
function dawdle({ tiles, limit }) {
  const pair = [0, 1, 2].filter((color) => color !== tiles[0]);
  return Array.from({ length: limit }, (_, index) => pair[index % 2]);
}

const parameter = (page, name) => new URL(page.url()).searchParams.get(name);
const focusedId = (page) => page.evaluate(() => document.activeElement.id);
const layoutOf = (page) =>
  page.$$eval('#stage, .stage-game, .pitch, section', (all) =>
    all.map((each) => [each.getBoundingClientRect().top + scrollY, each.offsetHeight]),
  );

test('it opens on the original board, and lists each event with its detail', async () => {
  const page = await open();
  assert.equal((await stateOf(page)).puzzle, DEFAULT_ID);
  await clickRoute(page, '2');
  await clickPart(page, 'undo');
  await winBy(page, WIN);
  const entries = await page.$$eval('#log li', (all) =>
    all.map((li) => `${li.querySelector('b').textContent} ${li.lastElementChild.textContent}`),
  );
  assert.equal(entries.length, 11);
  assert.equal(entries[0], `complete score: 1000, history: [${toMoves(WIN)}]`);
  assert.deepEqual(entries.slice(-3, -1), [
    'move color: 1, gained: 3, history: [1]',
    'undo history: []',
  ]);
});

test('the snippet works, and Copy gives it with the chosen board', async () => {
  const page = await open();
  const snippet = await page.$eval('#snippet', ({ textContent }) => textContent);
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

  await page.bringToFront();
  await page
    .browserContext()
    .overridePermissions(server.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const { puzzle } = await choose(page, 'hard');
  await page.click('#copy');
  await page.waitForSelector('#copied::-p-text(Copied.)');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const pasted = await visit(host(copied, { path: '/dist/pasted.html' }));
  assert.equal((await stateOf(pasted)).puzzle, puzzle);
});

test('each choice is in the address, which gives the same board again, and Back works', async () => {
  const page = await open();
  const seen = [await stateOf(page)];
  for (const name of PUZZLES.slice(1)) {
    const state = await choose(page, name);
    seen.push(state);
    assert.equal(parameter(page, 'puzzle'), name);
    assert.equal(await page.$eval('[aria-current=true]', ({ dataset }) => dataset.puzzle), name);
  }
  const [, , today, easy, medium, hard, classic] = seen;
  assert.equal(today.puzzle, await page.$eval('#daily', ({ state }) => state.puzzle));
  assert.deepEqual([easy, medium, hard].map(difficultyOf), ['easy', 'medium', 'hard']);
  assert.deepEqual([classic.width, classic.height, new Set(classic.tiles).size], [14, 14, 6]);

  await page.reload();
  await settle(page);
  assert.equal((await stateOf(page)).puzzle, classic.puzzle);

  for (const { puzzle } of seen.slice(0, -1).reverse()) {
    await page.goBack();
    await settle(page);
    assert.equal((await stateOf(page)).puzzle, puzzle);
  }
  assert.equal(page.url(), FRONT);
});

test('an address with no usable seed gets one, and an unknown puzzle is the original', async () => {
  for (const seed of ['', 'daily', '"><b>']) {
    const page = await open(`?puzzle=easy&seed=${encodeURIComponent(seed)}`);
    assert.notEqual(parameter(page, 'seed'), seed);
    assert.equal(await page.$eval('#game', (game) => game.seed), parameter(page, 'seed'));
  }
  assert.equal((await stateOf(await open('?puzzle=toString'))).puzzle, DEFAULT_ID);
});

test('a win leads up the ladder, once for a double-click, with the focus in the game', async () => {
  const page = await open();
  await winBy(page, WIN);
  await page.click('#next', { count: 2 });
  const { puzzle, status, history } = await stateOf(page);
  assert.notEqual(puzzle, DEFAULT_ID);
  assert.deepEqual([status, history, await focusedId(page)], ['playing', [], 'game']);
  await winBy(page, solve(parseBoard(puzzle)).moves);
  await page.click('#next');
  assert.equal(parameter(page, 'level'), '7');

  await page.goto(FRONT);
  await settle(page);
  assert.equal(await textOf(page, '[data-puzzle=ladder]'), 'Level 7');
  await page.click('#next');
  assert.equal(parameter(page, 'level'), '7', 'a saved win leads to the level reached');
});

test('the ladder starts at its first level, and past its top are the classic boards', async () => {
  const page = await open();
  for (const [query, next] of [
    ['?puzzle=ladder&level=99', /level=2$/],
    [`?puzzle=ladder&level=${LADDER.length}`, /puzzle=classic/],
  ]) {
    await page.goto(FRONT + query);
    await settle(page);
    await winBy(page, solve(await stateOf(page)).moves);
    await page.click('#next');
    assert.match(page.url(), next);
  }
});

test('each tab keeps its board and run, until New board', async () => {
  const page = await open();
  const left = {};
  for (const name of PUZZLES) {
    await clickRoute(page, dawdle(await choose(page, name)).slice(0, 2));
    left[name] = await stateOf(page);
    assert.equal(left[name].history.length, 2);
    assert.deepEqual(await choose(page, name), left[name], `${name}, pressed again`);
  }
  await page.goto(FRONT);
  for (const name of PUZZLES) assert.deepEqual(await choose(page, name), left[name], name);

  await choose(page, 'hard');
  await page.click('#new-board');
  const fresh = await stateOf(page);
  assert.notEqual(fresh.puzzle, left.hard.puzzle);
  await choose(page, 'easy');
  assert.deepEqual([await choose(page, 'hard'), fresh.history], [fresh, []]);
});

test('a board that is only passed, or a win elsewhere, takes no tab’s game away', async () => {
  const page = await open();
  const begun = {};
  for (const name of ['hard', 'ladder']) {
    await clickRoute(page, dawdle(await choose(page, name)).slice(0, 1));
    begun[name] = await stateOf(page);
  }
  for (const query of ['?puzzle=hard&seed=friend', '?puzzle=ladder&level=9', ''])
    await page.goto(FRONT + query);
  await winBy(page, WIN);
  for (const name of ['hard', 'ladder']) assert.deepEqual(await choose(page, name), begun[name]);

  const levels = [];
  for (const id of ['level-up', 'level-down']) {
    await page.focus(`#${id}`);
    await page.keyboard.press('Enter');
    levels.push(parameter(page, 'level'));
  }
  assert.deepEqual([levels, await stateOf(page)], [['2', '1'], begun.ladder]);
});

test('with storage blocked, a run outlasts a change of tab', async () => {
  const page = await open('', LAPTOP, (page) =>
    page.evaluateOnNewDocument(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('Blocked');
        },
      }),
    ),
  );
  await clickRoute(page, '102');
  await choose(page, 'hard');
  assert.deepEqual((await choose(page, 'original')).history, [1, 0, 2]);
});

test('leaving a review spares a game that another tab has begun since', async () => {
  const page = await open();
  await deadlockBy(page, MISS);
  await page.click('#explain');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes('"game"'));
    localStorage[key] = localStorage[key].replace(/deadlocked.*/, 'playing|0|10');
  });
  await page.click('#retry');
  assert.deepEqual((await stateOf(page)).history, [1, 0]);
});

test('a streak shows on the Today tab, at once and on the next visit', async () => {
  const page = await open('?puzzle=today');
  assert.ok(await page.$eval('#streak', ({ hidden }) => hidden));
  await winBy(page, solve(await stateOf(page)).moves);
  assert.equal(await textOf(page, '[data-puzzle=today]'), 'Today, streak 1');
  await page.goto(FRONT);
  await page.waitForSelector('#streak:not([hidden])');
});

test('in a short window the review comes into view, and its words follow the board', async () => {
  const page = await open('', { width: 375, height: 553 });
  await deadlockBy(page, MISS);
  await page.click('#explain');
  assert.ok((await (await page.$('#review')).boundingBox()).y >= 0);
  assert.match(await textOf(page, '#review-reason'), /press Hint/);

  await page.focus('#game >>> [part~=optimal]');
  await page.keyboard.press('Enter');
  await valueOnce(page, () =>
    document.querySelector('#game').shadowRoot.textContent.includes('keep to a shortest route'),
  );
  await page.$eval(
    '#game',
    (game, route) => route.forEach((color) => game.play(color)),
    solve(await stateOf(page)).moves,
  );
  assert.equal(
    await textOf(page, '#review-reason'),
    'This floods the board in 8 moves, which would win the challenge.',
  );
  assert.equal(await textOf(page, '[data-puzzle=ladder]'), 'Level 1');
});

test('an event adds one row to the list, and leaves the others alone', async () => {
  const page = await open();
  await clickRoute(page, '102');
  await page.$eval('#log', (log) => {
    window.changes = [];
    new MutationObserver((records) => window.changes.push(...records)).observe(log, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await clickRoute(page, '3');
  assert.equal(await page.evaluate('changes.length'), 1);
});

test('on a phone on its side, the tabs and the whole game fit the window’s height', async () => {
  const page = await open('', { width: 667, height: 375 });
  for (const name of PUZZLES) {
    await choose(page, name);
    const [tabs, game] = await Promise.all(
      ['#choices', '#game'].map(async (id) => (await page.$(id)).boundingBox()),
    );
    assert.ok(game.y + game.height - tabs.y <= 375, `${name}: ${game.y + game.height - tabs.y}`);
  }
});

test('it has an icon, and a title and a picture for a shared link', async () => {
  const page = await open();
  const widths = await page.evaluate(() =>
    Promise.all(
      [
        document.querySelector('[rel=icon]').href,
        document.querySelector('[property="og:image"]').content,
      ].map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return image.naturalWidth;
      }),
    ),
  );
  assert.ok(widths[0] > 0 && widths[1] === 1200, String(widths));
  assert.match(await page.$eval('[property="og:title"]', ({ content }) => content), /Flood-It/);
});

test('each kind of deadlock leads to the first losing move, and back', async () => {
  const page = await open();
  for (const [name, route] of [
    ['a board left unflooded', MISS],
    ['a flood in too many moves', GREEDY],
    ['a bad first move', '21212121'],
    ['a bad last move', `${WIN.slice(0, -1)}0`],
    ['a move after the flood', `${WIN}0`],
  ]) {
    const moves = toMoves(route);
    const after = (count) => floodAll(parseBoard(DEFAULT_ID), moves.slice(0, count));
    const index = moves.findIndex((_, at) => at + 1 + fewestMoves(after(at + 1)) > 8);
    await deadlockBy(page, route);
    await page.click('#explain', { count: 2 });
    await page.keyboard.press('Enter');

    const { mode, history } = await stateOf(page);
    assert.deepEqual([mode, history], ['practice', moves.slice(0, index)], name);
    assert.equal(await focusedId(page), 'review-text');
    assert.equal(
      await textOf(page, '#review-move'),
      `Move ${index + 1}, ${NAMES[moves[index]]}, ${index === 8 ? 'was one too many' : 'lost the game'}.`,
    );

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    assert.equal(await focusedId(page), 'game');
    await page.keyboard.press('Enter');
    const again = await stateOf(page);
    assert.deepEqual([again.puzzle, again.history, again.strikes], [DEFAULT_ID, [], 0]);
    assert.ok(await page.$eval('#review', ({ hidden }) => hidden));
  }
});

test('on 14×14 the losing move is the one that uses up the spare moves', async () => {
  const page = await open('?puzzle=classic&seed=a');
  const start = await stateOf(page);
  const route = dawdle(start);
  await deadlockBy(page, route);
  await page.click('#explain');
  const { history } = await stateOf(page);
  const total = (count) => count + solve(playRoute(start, route.slice(0, count))).moves.length;
  assert.deepEqual(history, route.slice(0, history.length));
  assert.deepEqual(
    [total(history.length), total(history.length + 1)],
    [start.limit, start.limit + 1],
  );
  await page.click('#retry');
  await settle(page);
  assert.deepEqual(await stateOf(page), start);
});

test('a link to a section leaves the review open, and Back to another puzzle closes it', async () => {
  const page = await open('?puzzle=easy&seed=a');
  const easy = await stateOf(page);
  await choose(page, 'original');
  await deadlockBy(page, MISS);
  await page.click('#explain');
  await page.click('[href="#embed"]');
  await page.goBack();
  assert.equal((await stateOf(page)).mode, 'practice');
  await page.focus('#retry');
  await page.goBack();
  assert.deepEqual([await stateOf(page), await focusedId(page)], [easy, 'game']);
});

test('the daily offers no review, and its run is the example’s too', async () => {
  const page = await open('?puzzle=today');
  await deadlockBy(page, dawdle(await stateOf(page)));
  assert.equal(await page.$('#game > [slot=deadlock]'), null);
  await page.waitForFunction(() => document.querySelector('#daily').state.status === 'deadlocked');
  await choose(page, 'original');
  await deadlockBy(page, MISS);
  assert.ok(await page.$eval('#explain', (button) => button.checkVisibility()));
});

test('the examples start, keep out of the event list, and change language', async () => {
  const page = await open();
  const errors = await page.$$eval('.example flood-it-5x5', (all) => all.map(({ error }) => error));
  assert.deepEqual(errors, Array(7).fill(null));
  await page.click('.practice flood-it-5x5 >>> [part=swatch]:not([aria-disabled=true])');
  assert.equal(await page.$eval('.practice flood-it-5x5', ({ state }) => state.history.length), 1);
  assert.equal(await page.$('#log li'), null);
  await page.waitForSelector('#themed >>> ::-p-text(Suivant)');
  await page.click('#languages [lang=de]');
  await page.waitForSelector('#themed >>> ::-p-text(Weiter)');
});

test('the first board can be won before any other has started', async () => {
  const page = await newPage();
  // The page waits for a frame before it starts another board, and here none comes.
  await page.evaluateOnNewDocument(() => (window.requestAnimationFrame = () => 0));
  await page.goto(FRONT);
  await clickRoute(page, WIN);
  await page.keyboard.press('Enter');
  assert.equal((await stateOf(page)).score, 1000);
  assert.equal((await page.$$('flood-it-5x5')).length, 1);
});

for (const viewport of [LAPTOP, PHONE]) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`at ${size} every puzzle and ending is whole in view, and nothing around it moves`, async () => {
    const page = await open('', viewport);
    const atFirst = await layoutOf(page);
    const assertSteady = async (when) => {
      await assertInView(page, viewport.height);
      assert.deepEqual(await layoutOf(page), atFirst, when);
    };
    for (const name of PUZZLES.toReversed()) {
      await choose(page, name);
      await assertSteady(name);
    }
    await deadlockBy(page, MISS);
    await assertSteady('deadlock');
    await page.click('#explain');
    await assertSteady('review');
    await page.click('#retry');
    await winBy(page, WIN);
    await assertSteady('win');
  });

  test(`at ${size} the layout holds still while a late script starts every board`, async () => {
    const SCRIPT = /<script type="module".*?>(.*?)<\/script>/s;
    const markup = readFileSync('dist/index.html', 'utf8');
    const url = server.add('/dist/late.html', markup.replace(SCRIPT, ''));
    for (const end of ['', '?puzzle=today', '?puzzle=classic', '#examples', '#readers']) {
      const page = await visit(url + end, viewport);
      const shift = await watchShifts(page);
      await page.addScriptTag({ type: 'module', content: SCRIPT.exec(markup)[1] });
      await page.waitForFunction(() => !document.querySelector('template'));
      await settle(page);
      const sum = await shift();
      assert.ok(sum < 0.01, `${sum} at ${end}`);
    }
  });
}

// The site check runs axe on the whole page as it opens.
for (const [value, width] of [
  ['light', 320],
  ['dark', LAPTOP.width],
]) {
  test(`in ${value} at ${width} px, the deadlock and its review fit and pass axe`, async () => {
    const page = await open('', LAPTOP, (page) =>
      page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]),
    );
    await deadlockBy(page, MISS);
    await assertWellMade(page, { within: '#stage', width });
    await page.click('#explain');
    await assertWellMade(page, { within: '#stage', width });
  });
}

test('its figure for the script’s size is the build’s, and each of its links leads to a file', async () => {
  const page = await open();
  const bytes = gzipSync(readFileSync('dist/flood-it-5x5.js')).length;
  assert.equal(await textOf(page, '#script-size'), `${Math.ceil(bytes / 1000)} kB`);
  const paths = await page.$$eval('a', (links) => links.map(({ pathname }) => pathname));
  assert.ok(paths.includes('/dist/lesson.html'));
  assert.deepEqual(
    paths.filter((path) => !existsSync(`.${path}`)),
    [],
  );
});
