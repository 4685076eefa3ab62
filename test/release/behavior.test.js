// Holds this build to what releases 8f7280e and da1259c did and stored. Never edit a record.
// Their names and types are held in release.test.js, and their plugins in test/wordpress/run.js.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as engine from 'flood-it-5x5/engine';
import { publish } from '../support/course.js';
import { server } from '../support/site.js';
import { courseOpened, evidenceIn, pageOpened, publishPage, settingsOf } from './page-probes.js';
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

const [record, later] = ['8f7280e', 'da1259c'].map((release) =>
  JSON.parse(readFileSync(`test/release/${release}.json`, 'utf8')),
);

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
  for (const scene of [...record.parts, ...later.parts]) {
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

test('each run that a release stored opens whole, on any page', async () => {
  const page = await openPost(record.date);
  await page.evaluate('history.replaceState(null, "", "/moved/")');
  for (const { attributes, stored, run } of [...record.runs, ...later.runs]) {
    await fillStorage(page, stored);
    await mount(page, attributes);
    assert.deepEqual(await runIn(page), run);
  }
});

test('a daily record keeps its days, and its streak goes on', async () => {
  for (const daily of [record.daily, ...later.dailies])
    assert.deepEqual(await dailyAfter(daily), daily.found);
});

test('each address of the embed page opens the same puzzle, language and theme', async () => {
  const page = await pageOn(record.date);
  for (const { query, found } of record.embeds) {
    await page.goto(`${server.origin}/dist/embed.html${query}`);
    assert.deepEqual({ ...(await runIn(page)), ...(await settingsOf(page)) }, found);
  }
});

for (const address of [...record.addresses, ...later.addresses]) {
  const { fragment, previewed, link, found } = address;
  test(`the builder’s address for "${found.title}" gives the same puzzles, settings and runs`, async () => {
    const { author, url } = await publishPage(fragment);
    if (previewed) assert.equal((await runIn(author.page)).puzzle, previewed);
    if (link) assert.equal(await author.output('link'), link);
    assert.deepEqual(await pageOpened(await pageOn(record.date), url, address), found);
  });
}

for (const course of [record.course, ...later.courses]) {
  const { shown, all, grade, isHandedIn = false } = course.found;
  test(`a learner keeps their drawn boards, and all of ${course.stored['cmi.suspend_data']}`, async () => {
    assert.deepEqual(await courseOpened(await publish(undefined, course.fragment), course), {
      shown,
      all,
      score: grade[1],
      isHandedIn,
      evidence: evidenceIn(course.stored),
    });
  });
}
