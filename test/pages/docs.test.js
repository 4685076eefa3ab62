import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  difficultyOf,
  formatBoard,
  generateBoard,
  parseBoard,
  playRoute,
} from 'flood-it-5x5/engine';
import { marked } from 'marked';
import { openBuilder } from '../support/author.js';
import { DEFAULT_ID, WIN } from '../support/boards.js';
import { brokenLinks, docsSnippet } from '../support/docs.js';
import {
  assertInView,
  clickPart,
  clickRoute,
  host,
  SCRIPT,
  stateOf,
  statusOf,
  symbolsDrawn,
  textOf,
  visit,
  winBy,
} from '../support/site.js';

const BLUE_TILE = '[part~=tile]:not([part~=region])[data-color="0"]';

async function showExample(pageName, name) {
  const page = await visit(host(SCRIPT + docsSnippet(`docs/${pageName}.md`, name)));
  await page.$eval('flood-it-5x5', (game) => game.ready);
  return page;
}

const styleOf = (page, selector, property) =>
  page.$eval(
    `flood-it-5x5 >>> ${selector}`,
    (element, property) => getComputedStyle(element)[property],
    property,
  );

test('the engine and picture examples print what their comments say', () => {
  for (const code of [
    docsSnippet('docs/api.md', 'engine'),
    docsSnippet('docs/figures.md', 'picture'),
  ]) {
    const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
      encoding: 'utf8',
      env: {},
    });
    assert.deepEqual(printed.trim().split('\n'), code.match(/(?<=\/\/ ).*/g));
  }
});

test('the spellings are all one board', () => {
  const lines = docsSnippet('docs/boards.md', 'spellings').trim().split('\n');
  assert.deepEqual(
    new Set(lines.map((line) => formatBoard(parseBoard(line)))),
    new Set([lines[0]]),
  );
});

test('the theme reaches a color, a part and a state', async () => {
  const page = await showExample('theming', 'theme');
  assert.deepEqual(
    [
      await styleOf(page, BLUE_TILE, 'backgroundColor'),
      await styleOf(page, '[part~=check]', 'borderTopWidth'),
      await styleOf(page, '[part~=status]', 'fontWeight'),
    ],
    ['rgb(20, 48, 79)', '3px', '400'],
  );
  await winBy(page, WIN);
  assert.equal(await styleOf(page, '[part~=status]', 'fontWeight'), '700');
});

test('the slots example shows its link with a win', async () => {
  const page = await showExample('theming', 'slots');
  const shownLinks = () =>
    page.$$eval('a', (links) => links.filter((link) => link.offsetWidth).map(({ text }) => text));
  assert.deepEqual(await shownLinks(), []);
  await winBy(page, [1, 0]);
  assert.deepEqual(await shownLinks(), ['Next puzzle']);
});

test('the sentence marks the tiles that its moves would take', async () => {
  const page = await showExample('figures', 'sentence');
  const ringed = () =>
    page.$$eval('flood-it-5x5 >>> [part~=highlight]', (tiles) =>
      tiles.map((tile) => tile.textContent),
    );
  await page.hover('button');
  assert.deepEqual(await ringed(), ['Gold, highlighted', 'Gold, highlighted']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  assert.deepEqual(await ringed(), ['Blue, highlighted']);
  assert.deepEqual(playRoute(parseBoard(DEFAULT_ID), [1]).gains.slice(0, 3), [1, 0, 2]);
});

test('the step example follows its own replay, and no other', async () => {
  const other = '<flood-it-5x5 id="other" mode="replay" step="7"></flood-it-5x5>';
  const page = await visit(host(SCRIPT + other + docsSnippet('docs/figures.md', 'step')));
  for (const id of ['route', 'other']) await page.click(`#${id} >>> [part~=button]`);
  assert.equal(await textOf(page, '#size'), 'The region has 5 tiles.');
});

test('every example with the tag comes through Markdown whole', () => {
  const blocks = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => marked.lexer(readFileSync(file, 'utf8')))
    .filter(({ lang, text }) => /^(html|markdown)$/.test(lang) && /<flood-it-5x5\s/.test(text));
  assert.notEqual(blocks.length, 0);
  assert.deepEqual(
    blocks.map(({ text }) => text).filter((text) => /&lt;flood-it|<blockquote/.test(marked(text))),
    [],
  );
});

test('the language example is in Spanish', async () => {
  const page = await visit(
    host(docsSnippet('docs/theming.md', 'script'), { path: '/dist/spanish.html' }),
  );
  assert.match(await statusOf(page), /inunda el tablero/);
});

test('the messages example replaces two texts, and leaves the rest in the page’s language', async () => {
  const spanish = '<script src="/dist/lang/es.js"></script><body lang="es">';
  const page = await visit(host(SCRIPT + spanish + docsSnippet('docs/theming.md', 'messages')));
  assert.equal(await statusOf(page), 'You have 8 moves. Tu región empieza arriba a la izquierda.');
  assert.equal(await textOf(page, 'flood-it-5x5 >>> [part~=check]'), 'Hand in');
  assert.equal(await textOf(page, 'flood-it-5x5 >>> [part~=undo]'), 'Deshacer');
});

test('the first theme darkens the letter on its pale Blue', async () => {
  const page = await showExample('theming', 'first');
  assert.equal(await styleOf(page, BLUE_TILE, 'backgroundColor'), 'rgb(168, 212, 255)');
  assert.equal(await styleOf(page, BLUE_TILE, 'color'), 'color(srgb-linear 0 0 0)');
});

test('the renamed colors have their new fill, name and letter', async () => {
  const page = await showExample('theming', 'renamed');
  assert.equal(await styleOf(page, BLUE_TILE, 'backgroundColor'), 'rgb(179, 32, 47)');
  const shown = await page.$eval(`flood-it-5x5 >>> ${BLUE_TILE}`, (tile) => [
    tile.textContent,
    tile.dataset.letter,
  ]);
  assert.deepEqual(shown, ['Red', 'R']);
});

test('the shapes example draws shapes', async () => {
  assert.deepEqual(await symbolsDrawn(await showExample('theming', 'shapes')), ['shapes']);
});

test('the wide example has its buttons beside the board', async () => {
  const page = await showExample('theming', 'wide');
  const boxOf = async (part) => (await page.$(`flood-it-5x5 >>> [part=${part}]`)).boundingBox();
  const [board, palette] = [await boxOf('board'), await boxOf('palette')];
  assert.ok(palette.x >= board.x + board.width);
});

test('a blogger’s first two lines give a game to win', async () => {
  const url = host(docsSnippet('docs/blogs.md', 'first'), { path: '/dist/post.html' });
  await winBy(await visit(url), WIN);
});

test('the seeded example keeps a reader’s game', async () => {
  const page = await showExample('blogs', 'seeded');
  const { tiles, width } = await stateOf(page);
  const color = tiles.find((color) => color !== tiles[0]);
  await clickRoute(page, [color]);
  await page.reload();
  await page.$eval('flood-it-5x5', (game) => game.ready);
  assert.deepEqual([width, (await stateOf(page)).history], [6, [color]]);
});

test('the iframe example holds its seed’s whole game, with shapes', async () => {
  const page = await visit(
    host(docsSnippet('docs/blogs.md', 'iframe'), { path: '/dist/framed.html' }),
  );
  const frame = await (await page.$('iframe')).contentFrame();
  assert.deepEqual((await stateOf(frame)).tiles, generateBoard('ducks').tiles);
  assert.deepEqual(await symbolsDrawn(frame), ['shapes']);
  await assertInView(frame, await frame.evaluate(() => innerHeight));
});

test('the rules’ first game goes as its steps say', async () => {
  const page = await showExample('rules', 'first');
  await clickRoute(page, [1]);
  const { region, limit } = await stateOf(page);
  assert.deepEqual([region.length, limit], [4, 3]);
  await winBy(page, [2, 0]);
});

test('the practice example gives a hint, and does not play it', async () => {
  const page = await showExample('rules', 'practice');
  await clickPart(page, 'hint');
  await page.waitForSelector('flood-it-5x5 >>> [part=status] ::-p-text(begins a shortest route)');
  assert.deepEqual((await stateOf(page)).history, []);
});

test('the board examples have the size, colors and difficulty that the text gives', async () => {
  const boardOf = async (name) => stateOf(await showExample('boards', name));
  const shapeOf = ({ width, height, tiles }) => [width, height, new Set(tiles).size];
  assert.deepEqual(shapeOf(await boardOf('first')), [4, 3, 4]);
  assert.deepEqual(shapeOf(await boardOf('seed')), [7, 5, 5]);
  assert.equal(difficultyOf(await boardOf('hard')), 'hard');
});

test('each example of a wrong board is refused with its row’s code', () => {
  const [, table] = readFileSync('docs/boards.md', 'utf8').split('### Errors');
  const rows = [...table.matchAll(/^\| `([\w-]+)` .*\| `(.+)` +\|$/gm)];
  assert.notEqual(rows.length, 0);
  for (const [, code, text] of rows) assert.throws(() => parseBoard(text), { code }, text);
});

test('the builder has every label that its steps put in bold', async () => {
  const author = await openBuilder();
  await author.press('Use the ready set of five');
  let shown = '';
  for (const destination of ['class', 'course', 'wordpress', 'site', 'paper']) {
    await author.goTo(destination);
    shown += await textOf(author.page, 'body');
  }
  await author.press('A different board for each learner');
  shown += await textOf(author.page, 'body');
  const labels = [
    ['builder', 'Make a puzzle'],
    ['builder', 'Sets, dailies and figures'],
    ['teachers', 'Choose the puzzles'],
    ['class-link', 'Set it, and collect it'],
  ].flatMap(([name, heading]) => {
    const sections = readFileSync(`docs/${name}.md`, 'utf8').split('\n## ');
    return sections.find((text) => text.startsWith(heading)).match(/(?<=\s\*\*).+?(?=\*\*)/g);
  });
  assert.deepEqual(
    labels.filter((label) => !shown.includes(label)),
    [],
  );
});

test('the daily and the figures examples', async () => {
  const markup = docsSnippet('docs/blogs.md', 'daily') + docsSnippet('docs/figures.md', 'figures');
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
  const page = await visit(host(SCRIPT + docsSnippet('docs/figures.md', 'pointing')));
  assert.equal(await textOf(page, 'flood-it-5x5 >>> [part~=tile]'), 'Coral, flooded');
  const names = await page.$$eval('flood-it-5x5 >>> [part~=highlight]', (tiles) =>
    tiles.map((tile) => tile.textContent),
  );
  assert.deepEqual(names, ['Gold, highlighted', 'Gold, highlighted']);
});

test('the reference names everything in the manifest', () => {
  const docs = ['api', 'theming', 'forms', 'figures']
    .map((name) => readFileSync(`docs/${name}.md`, 'utf8'))
    .join('');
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

test('every picture in the built docs is there', () => {
  const pictures = readdirSync('dist/docs')
    .filter((name) => name.endsWith('.html'))
    .flatMap((name) => [...readFileSync(`dist/docs/${name}`, 'utf8').matchAll(/<img src="(.+?)"/g)])
    .map(([, path]) => path);
  assert.notEqual(pictures.length, 0);
  assert.deepEqual(
    pictures.filter((path) => !existsSync(`dist/docs/${path}`)),
    [],
  );
});
