import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseBoard } from 'flood-it-5x5/engine';
import { DEFAULT_ID, DEFAULT_ROWS, toMoves, WIN } from '../support/boards.js';
import { docsSnippet } from '../support/docs.js';
import { floodAll, regionOf } from '../support/reference.js';
import {
  assertInView,
  assertWellMade,
  clickPart,
  clickRoute,
  highlightsDrawn,
  host,
  newPage,
  server,
  stateOf,
  statusOf,
  symbolsDrawn,
  visit,
  winBy,
} from '../support/site.js';

const embed = (query) => `${server.origin}/dist/embed.html?${new URLSearchParams(query)}`;
const frameOf = async (page) => (await page.$('iframe')).contentFrame();
const RECORD = `<script>messages = []; addEventListener('message', ({ data }) => messages.push(data))</script>`;

test('in a sandbox it posts each event and its height, and takes no commands', async () => {
  const page = await visit(
    host(
      `${RECORD}<iframe sandbox="allow-scripts" width="420" height="800" src="${embed({ persist: '' })}"></iframe>`,
    ),
  );
  const frame = await frameOf(page);
  await page.evaluate(() =>
    window[0].postMessage({ source: 'flood-it-5x5', type: 'move', detail: { color: 3 } }, '*'),
  );
  await winBy(frame, WIN);
  await page.waitForFunction('messages.at(-1).type === "complete"');

  const messages = await page.evaluate('messages');
  const height = await frame.evaluate(() => document.documentElement.offsetHeight);
  assert.deepEqual(messages.slice(0, 2), [
    { source: 'flood-it-5x5', type: 'resize', detail: { height } },
    { subject: 'lti.frameResize', height },
  ]);
  assert.deepEqual(
    messages.slice(2).map(({ type }) => type),
    [...Array(8).fill('move'), 'complete'],
  );
  assert.deepEqual(messages.at(-1), {
    source: 'flood-it-5x5',
    type: 'complete',
    detail: await stateOf(frame),
  });
});

test('the documented host hears its own frame only, and fits it', async () => {
  const page = await newPage();
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.goto(host(docsSnippet('docs/blogs.md', 'host'), { path: '/dist/host.html' }));
  await page.evaluate(() =>
    postMessage({ source: 'flood-it-5x5', type: 'complete', detail: { score: 5 } }),
  );
  const frame = await frameOf(page);
  await Promise.all([new Promise((resolve) => page.once('console', resolve)), winBy(frame, WIN)]);
  assert.deepEqual(logged, ['1000']);
  assert.equal(
    await page.$eval('iframe', (iframe) => iframe.clientHeight),
    await frame.evaluate(() => document.documentElement.offsetHeight),
  );
});

test('it reports a new height when the lesson opens and closes', async () => {
  const page = await visit(
    host(
      `${RECORD}<iframe width="420" height="800" src="${embed({ mode: 'practice' })}"></iframe>`,
    ),
  );
  await clickPart(await frameOf(page), 'optimal');
  await page.waitForFunction('messages.at(-1).height > 1400');
  await clickPart(await frameOf(page), 'optimal');
  await page.waitForFunction('messages.at(-1).height === messages[1].height');
});

test('its parameters are the attributes, a language and a theme', async () => {
  const page = await visit(
    embed({
      board: DEFAULT_ID,
      limit: 9,
      lang: 'fr-CA',
      theme: 'dark',
      utm_source: 'x',
      onclick: 'x',
      disabled: '',
      palette: 'Rouge #b3202f',
    }),
  );
  assert.equal((await stateOf(page)).limit, 9);
  assert.match(await statusOf(page), /inonder en 9 coups/);
  assert.equal(
    await page.$eval('main', (main) => getComputedStyle(main).color),
    'rgb(255, 255, 255)',
  );
  assert.deepEqual(await page.$eval('flood-it-5x5', (game) => game.getAttributeNames()), [
    'board',
    'limit',
    'palette',
  ]);
  await assertWellMade(page);
});

test('symbols=shapes draws shapes in the place of letters', async () => {
  assert.deepEqual(await symbolsDrawn(await visit(embed({}))), ['letters']);
  const page = await visit(embed({ symbols: 'shapes' }));
  assert.deepEqual(await symbolsDrawn(page), ['shapes']);
  await winBy(page, WIN);
  assert.match(await statusOf(await visit(embed({ symbols: 'dots' }))), /letters or shapes/);
});

test('the documented address opens a replay at its step, with its tiles marked', async () => {
  const page = await visit(
    `${server.origin}/dist/${docsSnippet('docs/figures.md', 'pointing-embed')}`,
  );
  assert.equal(await page.$eval('flood-it-5x5', (replay) => replay.step), 1);
  assert.deepEqual(await highlightsDrawn(page), [[2, 10]]);
});

test('a wrong step or highlight shows its cause', async () => {
  assert.match(await statusOf(await visit(embed({ mode: 'replay', step: 'x' }))), /step must be/);
  assert.match(await statusOf(await visit(embed({ highlight: 25 }))), /0 to 24.* not "25"/);
});

test('it posts each step that a reader takes, and none for the step that it opens at', async () => {
  const src = embed({ mode: 'replay', moves: WIN, step: 3 });
  const page = await visit(
    host(
      `${RECORD}<iframe sandbox="allow-scripts" width="420" height="800" src="${src}"></iframe>`,
    ),
  );
  await clickPart(await frameOf(page), 'button');
  await page.keyboard.press('End');
  await page.waitForFunction('messages.some(({ detail }) => detail?.step === 8)');

  const moves = toMoves(WIN);
  assert.deepEqual(
    await page.evaluate('messages.filter(({ type }) => type && type !== "resize")'),
    [2, 8].map((step) => {
      const position = floodAll(parseBoard(DEFAULT_ROWS), moves.slice(0, step));
      const detail = { step, moves, tiles: position.tiles, region: regionOf(position) };
      return { source: 'flood-it-5x5', type: 'step', detail };
    }),
  );
});

test('persist is off when it says false', async () => {
  for (const [persist, history] of [
    ['false', []],
    ['true', [1]],
  ]) {
    const page = await visit(embed({ persist }));
    await clickRoute(page, '1');
    await page.reload();
    assert.deepEqual((await stateOf(page)).history, history);
  }
});

test('a wrong parameter shows the widget’s own message, as text', async () => {
  const page = await visit(embed({ limit: '</script><b>"&' }));
  assert.match(await statusOf(page), /limit must be .* not "<\/script><b>"&"/);
  await assertWellMade(page);
});

for (const [width, height, query, visible = height] of [
  [390, 664, {}],
  [390, 664, { seed: 'a', size: 14, colors: 6 }],
  [1280, 720, { seed: 'a', size: 14, colors: 6 }],
  [1366, 657, { mode: 'practice' }],
  [714, 666, {}, 400],
  [390, 664, { seed: 'daily' }],
  [1366, 657, { mode: 'replay', moves: 'CBG' }],
]) {
  test(`at ${width}×${height} the game ${JSON.stringify(query)} is in view`, async () => {
    await assertInView(await visit(embed(query), { width, height }), visible);
  });
}

for (const [width, height] of [
  [390, 664],
  [1366, 657],
]) {
  test(`at ${width}×${height} a win’s card and buttons are in view`, async () => {
    const page = await visit(embed({}), { width, height });
    await winBy(page, WIN);
    await assertInView(page, height);
  });
}

test('a diagram’s moves are in view', async () => {
  const page = await visit(embed({ mode: 'diagram', moves: '1' }), { width: 1280, height: 720 });
  assert.ok(await page.evaluate('document.documentElement.scrollHeight <= innerHeight'));
});

test('it keeps tiles legible in a window that is too short for them', async () => {
  const page = await visit(embed({ seed: 'a', size: 32, limit: 99 }), { width: 1280, height: 300 });
  const tile = await page.$eval('flood-it-5x5 >>> [part~=tile]', (tile) => tile.offsetWidth);
  assert.ok(tile >= 14 && tile <= 16, `${tile} px`);
});

test('it posts its natural height, whatever height its frame has', async () => {
  const page = await newPage();
  for (const width of [390, 900]) {
    const heights = new Set();
    for (const height of [150, 500, 1200]) {
      await page.goto(
        host(`${RECORD}<iframe width="${width}" height="${height}" src="${embed({})}"></iframe>`),
      );
      await page.waitForFunction('messages.length > 0');
      heights.add(await page.evaluate('messages.at(-1).height'));
    }
    assert.equal(heights.size, 1);
  }
});

test('on a phone, opening the lesson brings it into view, and a script that opens it scrolls nothing', async () => {
  const page = await visit(embed({ mode: 'practice' }), { width: 390, height: 664 });
  const toggleByScript = () =>
    page.$eval('flood-it-5x5 >>> [part~=optimal]', (button) => button.click());
  await toggleByScript();
  await page.waitForSelector('flood-it-5x5 >>> .route', { visible: true });
  assert.equal(await page.evaluate('scrollY'), 0);
  await toggleByScript();

  await clickPart(page, 'optimal');
  const board = await page.waitForSelector('flood-it-5x5 >>> .route [part=board]', {
    visible: true,
  });
  assert.equal(await board.isIntersectingViewport({ threshold: 0.99 }), true);
});

test('in print, no board or chart is cut in two, and the first page holds the game', async () => {
  const page = await visit(embed({ mode: 'practice' }), { width: 400, height: 900 });
  await clickPart(page, 'optimal');
  await page.waitForSelector('flood-it-5x5 >>> .chart', { visible: true });
  // Columns break content as pages do, and can be measured.
  await page.emulateMediaType('print');
  await page.addStyleTag({ content: 'body { height: 800px; columns: 380px; column-fill: auto }' });
  const pieces = await page.$$eval('flood-it-5x5 >>> :is([part=board], figure)', (all) =>
    all.map((element) => element.getClientRects().length),
  );
  assert.deepEqual(pieces, [1, 1, 1, 1, 1]);
  assert.ok(
    (await page.$eval(
      'flood-it-5x5 >>> [part=board]',
      (board) => board.getBoundingClientRect().left,
    )) < 400,
  );
});
