import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatBoard, parseBoard } from 'flood-it-5x5/engine';
import { WIN } from '../support/boards.js';
import { brokenLinks, docsSnippet } from '../support/docs.js';
import { host, SCRIPT, statusOf, textOf, visit, WIDGET, winBy } from '../support/site.js';

test('the engine example prints what its comments say', () => {
  const code = docsSnippet('docs/api.md', 'engine');
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    encoding: 'utf8',
    env: {},
  });
  assert.deepEqual(printed.trim().split('\n'), code.match(/(?<=\/\/ ).*/g));
});

test('the spellings are all one board', () => {
  const lines = docsSnippet('docs/boards.md', 'spellings').trim().split('\n');
  assert.deepEqual(
    new Set(lines.map((line) => formatBoard(parseBoard(line)))),
    new Set([lines[0]]),
  );
});

test('the theme reaches a color, a part and a state', async () => {
  const page = await visit(
    host(`<style>${docsSnippet('docs/theming.md', 'theme')}</style>${SCRIPT}${WIDGET}`),
  );
  const styleOf = (part, property) =>
    page.$eval(
      `flood-it-5x5 >>> [part~=${part}]`,
      (element, property) => getComputedStyle(element)[property],
      property,
    );
  const blueTile = 'flood-it-5x5 >>> [part~=tile]:not([part~=region])[data-color="0"]';
  assert.deepEqual(
    [
      await page.$eval(blueTile, (tile) => getComputedStyle(tile).backgroundColor),
      await styleOf('check', 'borderTopWidth'),
      await styleOf('status', 'fontWeight'),
    ],
    ['rgb(20, 48, 79)', '3px', '400'],
  );
  await winBy(page, WIN);
  assert.equal(await styleOf('status', 'fontWeight'), '700');
});

test('the slots example shows its link with a win', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/theming.md', 'slots')));
  const shownLinks = () =>
    page.$$eval('a', (links) => links.filter((link) => link.offsetWidth).map(({ text }) => text));
  assert.deepEqual(await shownLinks(), []);
  await winBy(page, WIN);
  assert.deepEqual(await shownLinks(), ['Next puzzle']);
});

test('the highlight example rings the two Gold tiles that the region touches', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/api.md', 'highlight')));
  const names = await page.$$eval('flood-it-5x5 >>> [part~=highlight]', (tiles) =>
    tiles.map((tile) => tile.textContent),
  );
  assert.deepEqual(names, ['Gold, highlighted', 'Gold, highlighted']);
});

test('the step example follows the reader', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/api.md', 'step')));
  await page.click('flood-it-5x5 >>> [part~=button]');
  assert.equal(await textOf(page, '#size'), 'The region has 5 tiles.');
});

test('the language and messages examples', async () => {
  const page = await visit(
    host(docsSnippet('docs/theming.md', 'script'), { path: '/dist/spanish.html' }),
  );
  assert.match(await statusOf(page), /inunda el tablero/);
  await page.evaluate(docsSnippet('docs/theming.md', 'messages'));
  assert.equal(await statusOf(page), 'You have 8 moves.');
  assert.equal(await textOf(page, 'flood-it-5x5 >>> [part~=undo]'), 'Deshacer');
});

test('the daily and the figures examples', async () => {
  const markup = ['daily', 'figures'].map((name) => docsSnippet('docs/blogs.md', name)).join('');
  const page = await visit(host(SCRIPT + markup));
  const texts = await page.$$eval('flood-it-5x5', (all) =>
    all.map(({ shadowRoot }) => shadowRoot.textContent),
  );
  [
    /Streak\s0/,
    /^\s*Gold, flooded(Flooded){2}TealCoral/,
    /Largest region \(9\)/,
    /Optimal \(8\)/,
  ].forEach((shown, at) => assert.match(texts[at], shown));
});

test('the pointing example opens after Coral, and rings two Gold tiles', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/blogs.md', 'pointing')));
  assert.equal(await textOf(page, 'flood-it-5x5 >>> [part~=tile]'), 'Coral, flooded');
  const names = await page.$$eval('flood-it-5x5 >>> [part~=highlight]', (tiles) =>
    tiles.map((tile) => tile.textContent),
  );
  assert.deepEqual(names, ['Gold, highlighted', 'Gold, highlighted']);
});

test('the API page names everything in the manifest', () => {
  const docs = ['api', 'theming'].map((name) => readFileSync(`docs/${name}.md`, 'utf8')).join('');
  const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0]
    .declarations;
  const names = ['members', 'events', 'slots', 'cssParts', 'cssProperties'].flatMap((kind) =>
    element[kind].map(({ name }) => name),
  );
  assert.deepEqual(
    names.filter((name) => !docs.includes(`\`${name}`)),
    [],
  );
});

test('every link leads to a file and a heading', () => assert.deepEqual(brokenLinks('.'), []));
