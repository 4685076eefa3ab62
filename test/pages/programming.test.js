// The programs of docs/programming.md and docs/forms.md, saved beside downloaded copies of the files, as it says.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { generateBoard, greedyRoute, parseBoard, solve } from 'flood-it-5x5/engine';
import { serve } from '../support/browser.js';
import { docsSnippet } from '../support/docs.js';
import {
  clickPart,
  host,
  SCRIPT,
  scratch,
  server,
  stateOf,
  textOf,
  visit,
  winBy,
} from '../support/site.js';

const ENGINE = 'flood-it-5x5-engine.js';
const snippet = (name) => docsSnippet('docs/programming.md', name);

function save(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

for (const name of ['flood-it-5x5.js', ENGINE]) copyFileSync(`dist/${name}`, join(scratch, name));
copyFileSync(`dist/${ENGINE}`, join(scratch, 'flood-it-5x5-engine.mjs'));
// The least friendly folder: here Node takes every .js file for CommonJS.
save('package.json', '{ "type": "commonjs" }');
const folder = await serve(scratch);
after(() => folder.close());

const [SUMMARY, REPLAY_ADDRESS] = snippet('strategy-output').trim().split('\n');
const WORST = parseBoard(new URLSearchParams(REPLAY_ADDRESS).get('board'));
const WORST_ROUTE = greedyRoute(WORST, 'largest-region');

/** The route of a replay, as it tells the page when the reader presses Next. */
async function routeOf(page, selector) {
  await page.$eval(selector, (replay) => {
    replay.addEventListener('step', ({ detail }) => (window.route = detail.moves));
    return replay.ready;
  });
  await (await page.$$(`${selector} >>> [part~=button]`)).at(-1).click();
  return page.evaluate(() => window.route);
}

async function assertShowsStrategy(page) {
  assert.equal(await textOf(page, '#summary'), SUMMARY);
  assert.deepEqual(await routeOf(page, '#mine'), WORST_ROUTE);
  assert.equal((await routeOf(page, '#best')).length, solve(WORST).moves.length);
}

test('the front page and the docs offer the engine for download', async () => {
  for (const path of ['/dist/', '/dist/docs/programming.html']) {
    const page = await visit(server.origin + path);
    const offered = await page.$$eval('a[download]', (links) => links.map(({ href }) => href));
    assert.ok(offered.includes(`${server.origin}/dist/${ENGINE}`), path);
  }
});

test('the strategy prints in Node what the page says, with an address that replays', async () => {
  const program = save('strategy.mjs', snippet('strategy-node'));
  const printed = execFileSync(process.execPath, [program], { encoding: 'utf8', env: {} });
  assert.equal(printed, snippet('strategy-output'));
  const page = await visit(`${server.origin}/dist/${REPLAY_ADDRESS}`);
  assert.deepEqual(await routeOf(page, 'flood-it-5x5'), WORST_ROUTE);
});

test('the strategy page gives the same result from a served folder', async () => {
  save('strategy.html', snippet('strategy-page'));
  await assertShowsStrategy(await visit(`${folder.origin}/strategy.html`));
});

test('the strategy page opens from a file, with the engine imported from a site', async () => {
  const address = server.add(`/site/${ENGINE}`, readFileSync(`dist/${ENGINE}`), {
    'access-control-allow-origin': '*',
  });
  const file = save('from-file.html', snippet('strategy-page').replace(`./${ENGINE}`, address));
  await assertShowsStrategy(await visit(pathToFileURL(file).href));
});

test('a win unlocks the next part, also on the next visit, until a restart', async () => {
  save('week-1.html', snippet('unlock'));
  const page = await visit(`${folder.origin}/week-1.html`);
  const isUnlocked = async () => {
    await page.$eval('#gate', (puzzle) => puzzle.ready);
    return page.$eval('#part-2', (part) => part.checkVisibility());
  };
  assert.equal(await isUnlocked(), false);
  await winBy(page, solve(await stateOf(page)).moves);
  assert.equal(await isUnlocked(), true);

  await page.reload();
  assert.equal(await isUnlocked(), true);
  await page.click('a[slot=complete]');
  assert.match(page.url(), /#part-2$/);

  await page.$eval('#gate', (puzzle) => puzzle.restart());
  await page.reload();
  assert.equal(await isUnlocked(), false);
});

test('the quiz’s server gives 1000 for a win, and 0 for a false claim', async (t) => {
  const program = save('server.mjs', docsSnippet('docs/forms.md', 'server'));
  const child = spawn(process.execPath, [program], {
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => child.kill());
  // Unlike 'data', this also fires if the server ends without a word.
  await once(child.stdout, 'readable');
  const address = String(child.stdout.read()).trim();

  const page = await visit(address);
  await page.click('form > button');
  await winBy(page, solve(generateBoard('week 1')).moves);
  const win = await stateOf(page);
  await Promise.all([page.waitForNavigation(), page.click('form > button')]);
  assert.equal(await textOf(page, 'body'), 'You score 1000 points.');

  const claims = [
    { ...win, history: win.history.slice(0, -1) },
    { ...win, puzzle: '2x2:0111,1', history: [1] },
  ];
  for (const answer of [...claims.map((claim) => JSON.stringify(claim)), 'not JSON']) {
    const body = new URLSearchParams({ answer });
    const response = await fetch(`${address}result`, { method: 'POST', body });
    assert.equal(await response.text(), 'You score 0 points.', answer);
  }
});

test('the form’s field sends the value that the page shows', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/forms.md', 'field')));
  await winBy(page, [1, 2, 0, 1]);
  await Promise.all([page.waitForNavigation(), page.click('p > button')]);
  const [, shown] = /`(\{"puzzle".*)`/.exec(readFileSync('docs/forms.md', 'utf8'));
  assert.equal(new URL(page.url()).searchParams.get('answer'), shown);
});

test('the scoreboard adds a win, and takes it off at Restart', async () => {
  const page = await visit(host(SCRIPT + docsSnippet('docs/forms.md', 'scoreboard')));
  await winBy(page, [1, 0]);
  assert.equal(await textOf(page, 'output'), '1000');
  await clickPart(page, 'restart');
  assert.equal(await textOf(page, 'output'), '0');
});

test('the breadth-first search prints what its comment says', () => {
  const program = snippet('search');
  const printed = execFileSync(process.execPath, [save('search.mjs', program)], {
    encoding: 'utf8',
    env: {},
  });
  assert.deepEqual([printed.trim(), /(?<=\/\/ ).*/.exec(program)[0]], ['415 8', '415 8']);
});
