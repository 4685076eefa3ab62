import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, WIN } from '../support/boards.js';
import { docsSnippet } from '../support/docs.js';
import {
  assertWellMade,
  clickPart,
  clickRoute,
  host,
  newPage,
  server,
  stateOf,
  statusOf,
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
  await page.goto(host(docsSnippet('docs/embed-page.md', 'host'), { path: '/dist/host.html' }));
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
  await page.waitForFunction('messages.at(-1).height > 1500');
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
    }),
  );
  assert.equal((await stateOf(page)).limit, 9);
  assert.match(await statusOf(page), /^Inondez/);
  assert.equal(
    await page.$eval('main', (main) => getComputedStyle(main).color),
    'rgb(255, 255, 255)',
  );
  assert.deepEqual(await page.$eval('flood-it-5x5', (game) => game.getAttributeNames()), [
    'board',
    'limit',
  ]);
  await assertWellMade(page);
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
