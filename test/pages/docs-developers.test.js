// The examples of the pages for developers. Those of programming.md and frameworks.md have their own files.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import { build } from 'vite';
import { DEFAULT_ID, WIN } from '../support/boards.js';
import { docsSnippet } from '../support/docs.js';
import {
  assertInView,
  clickRoute,
  host,
  scratch,
  SCRIPT,
  server,
  stateOf,
  symbolsDrawn,
  textOf,
  visit,
  WIDGET,
  winBy,
} from '../support/site.js';

const firstJob = (name) => docsSnippet('docs/developers.md', name);

// Inside the checkout, so that a program there finds this package by its own name.
const APP = 'dist/developers-app';
after(() => rmSync(APP, { recursive: true, force: true }));

/** Opens an example from a file with the script beside it, as the page tells its reader to. */
function openFromDisk(name) {
  copyFileSync('dist/flood-it-5x5.js', join(scratch, 'flood-it-5x5.js'));
  const file = join(scratch, `${name}.html`);
  writeFileSync(file, firstJob(name));
  return visit(pathToFileURL(file).href);
}

/** Returns the compiler's complaints. */
function typeCheck(files) {
  mkdirSync(APP, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${APP}/${name}`, text);
  copyFileSync('test/package/consumer/tsconfig.json', `${APP}/tsconfig.json`);
  const args = ['node_modules/typescript/bin/tsc', '--project', APP, '--skipLibCheck'];
  return spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout;
}

test('a developer’s first page can be won from a file', async () => {
  const page = await openFromDisk('first');
  assert.equal((await stateOf(page)).puzzle, DEFAULT_ID);
  await winBy(page, WIN);
});

test('a written board gets its optimum as its limit, and slack adds to a seeded one’s', async () => {
  const page = await openFromDisk('boards');
  const puzzles = await page.$$eval('flood-it-5x5', (all) =>
    Promise.all(all.map((game) => game.ready.then(() => game.state.puzzle))),
  );
  const seeded = generateBoard('week 1', { width: 7, difficulty: 'hard' });
  assert.deepEqual(puzzles, [
    '3x3:012120201,4',
    formatBoard(seeded, solve(seeded).moves.length + 2),
  ]);
});

test('Coral, Gold, Blue and Coral are heard as a win', async () => {
  const page = await openFromDisk('hear');
  await winBy(page, [1, 2, 0, 1]);
  assert.equal(await textOf(page, '#result'), '1000 points, in 4 moves.');
});

test('the TypeScript example has real types, and hears a win', async () => {
  const complaints = typeCheck({
    'main.ts': firstJob('typed'),
    'mistaken.ts': firstJob('typed').replace('event.detail', 'event.detail.points'),
  });
  assert.match(complaints, /^\S*mistaken\.ts.*'points' does not exist on type 'GameState'.*\n$/);

  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: `${APP}/main.ts` } },
  });
  server.add('/main.js', output[0].code);
  const page = await visit(host(`${WIDGET}<script type="module" src="/main.js"></script>`));
  await winBy(page, WIN);
  assert.equal(await page.title(), '1000 points, in 8 moves.');
});

test('after a win, Next puzzle starts the next seed’s board', async () => {
  const page = await openFromDisk('next');
  await winBy(page, [1, 0, 2, 0]);
  await page.click('[slot=complete]');
  const { status, tiles } = await stateOf(page);
  assert.deepEqual(
    [status, tiles],
    ['playing', generateBoard('level 2', { width: 3, colors: 3 }).tiles],
  );
});

test('the button wins from code, whatever was played before', async () => {
  const page = await openFromDisk('drive');
  await clickRoute(page, [2]);
  await page.click('#win');
  const { score, history } = await stateOf(page);
  assert.deepEqual({ score, history }, { score: 1000, history: [1, 2, 0, 1] });
});

test('the API’s opening example reports a move', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/api.md', 'overview')));
  const { moves } = solve(generateBoard('ducks', { width: 4 }));
  const before = await stateOf(page);
  await clickRoute(page, [moves[0]]);
  const gained = (await stateOf(page)).region.length - before.region.length;
  assert.equal(await textOf(page, '#log'), `Color ${moves[0]} gained ${gained}.`);
});

test('the API’s iframe shows its seed’s board, whole', async () => {
  const page = await visit(host(docsSnippet('docs/api.md', 'embed'), { path: '/dist/frame.html' }));
  const frame = await (await page.$('iframe')).contentFrame();
  assert.deepEqual((await stateOf(frame)).tiles, generateBoard('ducks', { width: 4 }).tiles);
  await assertInView(frame, await page.$eval('iframe', ({ clientHeight }) => clientHeight));
});

test('each of the API’s configuration errors is refused, for a cause of its own', async () => {
  const [, section] = readFileSync('docs/api.md', 'utf8').split('## Configuration errors');
  const examples = [...section.matchAll(/`(\w+=".*")` +\|$/gm)].map(([, example]) => example);
  const widgets = examples.map((example) => `<flood-it-5x5 ${example}></flood-it-5x5>`);
  const page = await visit(host(SCRIPT + widgets.join('')));
  const errors = await page.$$eval('flood-it-5x5', (all) => all.map(({ error }) => error));
  const causes = [
    /needs a seed/,
    /cannot go with board/,
    /cannot go with a given limit/,
    /too low/,
    /from 0 to 24/,
    /already the color/,
    /is not a color of this game\./,
    /number among color names/,
    /is the name of entry 1 too/,
    /write board in digits/,
  ];
  assert.equal(errors.length, causes.length);
  causes.forEach((cause, at) => assert.match(errors[at], cause));
});

test('the accessibility page’s keys win its puzzle', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/accessibility.md', 'keyboard')));
  for (const key of ['Tab', '2', '3', '1', '2', 'Enter']) await page.keyboard.press(key);
  assert.equal((await stateOf(page)).score, 1000);
});

test('the accessibility page shows letters beside shapes', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/accessibility.md', 'symbols')));
  assert.deepEqual(await symbolsDrawn(page), ['letters', 'shapes']);
});

test('the persist example keeps its moves, under the key that the page shows', async () => {
  const example = docsSnippet('docs/saved-runs.md', 'persist');
  const page = await visit(host(SCRIPT + example, { path: '/course/week-1.html' }));
  await clickRoute(page, [1, 0]);
  await page.reload();
  assert.deepEqual((await stateOf(page)).history, [1, 0]);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [
    docsSnippet('docs/formats.md', 'key').trim(),
  ]);
});

test('the storage-key example has one run on two pages', async () => {
  const example = SCRIPT + docsSnippet('docs/saved-runs.md', 'storage-key');
  const page = await visit(host(example));
  const [move] = solve(await stateOf(page)).moves;
  await clickRoute(page, [move]);
  await page.goto(host(example));
  assert.deepEqual((await stateOf(page)).history, [move]);
});

test('the boards page’s line gives a game ID that pins the board and its limit', async () => {
  const page = await visit(host(`${SCRIPT}<flood-it-5x5 seed="ducks" size="9"></flood-it-5x5>`));
  await page.$eval('flood-it-5x5', (game) => game.ready);
  const { tiles, limit } = await stateOf(page);
  const gameId = await page.evaluate(docsSnippet('docs/boards.md', 'game-id'));
  assert.equal(gameId, `9x9:${tiles.join('')},${limit}`);
});
