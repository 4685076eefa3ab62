// Holds this build to 8f7280e.json, which was recorded from that release. Never edit a record.
// Its names and types are held in release.test.js, and its plugin in scripts/check-wordpress.js.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as engine from 'flood-it-5x5/engine';
import { publish } from '../support/course.js';
import { server } from '../support/site.js';
import { courseOpened, pageOpened, publishPage, settingsOf } from './page-probes.js';
import {
  dailyAfter,
  fillStorage,
  mount,
  openPost,
  pageOn,
  partsDrawn,
  routeShown,
  runIn,
} from './widget-probes.js';

const record = JSON.parse(readFileSync('test/release/8f7280e.json', 'utf8'));

test('each bad input to the engine throws its released error, code and place', () => {
  for (const { call, args, repeat, error } of record.errors) {
    const given = repeat ? [args[0].repeat(repeat)] : args;
    assert.throws(() => engine[call](...given), error, `${call} of ${JSON.stringify(args)}`);
  }
});

test('each bad setting is still refused, with a cause', async () => {
  const page = await openPost(record.date);
  for (const attributes of record.refusals) {
    await mount(page, attributes);
    const found = await page.$eval('flood-it-5x5', ({ error, state }) => [!!error, state]);
    assert.deepEqual(found, [true, null], JSON.stringify(attributes));
  }
});

test('each kind of widget still draws its parts', async () => {
  const page = await openPost(record.date);
  for (const scene of record.parts) {
    const drawn = await partsDrawn(page, scene);
    const missing = scene.parts.filter((part) => !drawn.includes(part));
    assert.deepEqual(missing, [], `${JSON.stringify(scene.attributes)} lacks ${missing}`);
  }
});

test('each seed with a difficulty gives its released board and limit', async () => {
  const page = await openPost(record.date);
  for (const { attributes, puzzle } of record.boards) {
    await mount(page, attributes);
    assert.equal((await runIn(page)).puzzle, puzzle, JSON.stringify(attributes));
  }
});

test('each named route is the released one', async () => {
  const page = await openPost(record.date);
  for (const figure of record.routes) {
    assert.equal(await routeShown(page, figure), figure.route, JSON.stringify(figure));
  }
});

test('each run that the release stored opens whole', async () => {
  const page = await openPost(record.date);
  for (const { attributes, stored, run } of record.runs) {
    await fillStorage(page, stored);
    await mount(page, attributes);
    assert.deepEqual(await runIn(page), run);
  }
});

test('a daily record keeps its days, and its streak goes on', async () => {
  assert.deepEqual(await dailyAfter(record.daily), record.daily.found);
});

test('each address of the embed page opens the same puzzle, language and theme', async () => {
  const page = await pageOn(record.date);
  for (const { query, found } of record.embeds) {
    await page.goto(`${server.origin}/dist/embed.html${query}`);
    assert.deepEqual({ ...(await runIn(page)), ...(await settingsOf(page)) }, found);
  }
});

for (const address of record.addresses) {
  const { fragment, previewed, link, found } = address;
  test(`the builder’s address for "${found.title}" gives the same puzzles, settings and runs`, async () => {
    const { author, url } = await publishPage(fragment);
    if (previewed) assert.equal((await runIn(author.page)).puzzle, previewed);
    if (link) assert.equal(await author.output('link'), link);
    assert.deepEqual(await pageOpened(await pageOn(record.date), url, address), found);
  });
}

test('a learner keeps their drawn boards, and all that suspend data 2 holds', async () => {
  const url = await publish(undefined, record.course.fragment);
  assert.deepEqual(await courseOpened(url, record.course), record.course.found);
});
