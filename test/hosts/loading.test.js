import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../support/browser.js';
import { MISS, WIN } from '../support/boards.js';
import { pictureOf } from 'flood-it-5x5/picture';
import { docsSnippet } from '../support/docs.js';
import {
  addWidgetScript,
  clickPart,
  clickRoute,
  host,
  newPage,
  scratch,
  SCRIPT,
  server,
  stateOf,
  statusOf,
  visit,
  WIDGET,
  watchShifts,
  winBy,
} from '../support/site.js';

const PLACEHOLDER = docsSnippet('docs/theming.md', 'placeholder').replace('href="', '$&/dist/');

test('the script loads twice', async () => {
  await winBy(await visit(host(SCRIPT + WIDGET + SCRIPT)), WIN);
});

test('the README’s snippet works from file://', async () => {
  copyFileSync('dist/flood-it-5x5.js', join(scratch, 'flood-it-5x5.js'));
  writeFileSync(
    join(scratch, 'post.html'),
    `<!doctype html>${docsSnippet('README.md', 'snippet')}`,
  );
  const page = await visit(pathToFileURL(join(scratch, 'post.html')).href);
  const logged = new Promise((resolve) => page.once('console', resolve));
  await winBy(page, WIN);
  assert.equal((await logged).text(), '1000');
});

test('the script loads from another origin with no CORS headers', async (t) => {
  const other = await serve('dist');
  t.after(() => other.close());
  await winBy(
    await visit(host(`<script src="${other.origin}/flood-it-5x5.js"></script>${WIDGET}`)),
    WIN,
  );
});

test('the widget makes no request, stores nothing and adds no global of its own', async () => {
  const page = await newPage();
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await page.goto(
    host(
      `<link rel="icon" href="data:,"><script>const before = Object.keys(window)</script>${SCRIPT}${WIDGET}`,
      { path: '/quiet.html' },
    ),
  );
  const added = await page.evaluate('Object.keys(window).filter((name) => !before.includes(name))');
  await winBy(page, WIN);
  assert.deepEqual(requests, ['/quiet.html', '/dist/flood-it-5x5.js']);
  assert.deepEqual(
    await page.evaluate(() => [document.cookie, localStorage.length, sessionStorage.length]),
    ['', 0, 0],
  );
  assert.deepEqual(added.sort(), [
    'litElementVersions',
    'litHtmlVersions',
    'litPropertyMetadata',
    'reactiveElementVersions',
  ]);
});

test('properties set before the script arrives are picked up', async () => {
  const early = `<script>Object.assign(document.querySelector('flood-it-5x5'), { board: '01/10', slack: 1 })</script>`;
  assert.equal((await stateOf(await visit(host(WIDGET + early + SCRIPT)))).puzzle, '2x2:0110,3');
});

test('a language file works before the widget’s script or after it', async () => {
  const spanish = '<script src="/dist/lang/es.js"></script>';
  for (const scripts of [spanish + SCRIPT, SCRIPT + spanish]) {
    assert.match(
      await statusOf(await visit(host(`<p lang="es-MX">${WIDGET}</p>${scripts}`))),
      /^Elige colores/,
    );
  }
});

const POLICIES = {
  "default-src 'self'": SCRIPT,
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html": SCRIPT,
  "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'":
    SCRIPT + SCRIPT,
};

for (const [policy, scripts] of Object.entries(POLICIES)) {
  test(`play, search and the lesson break nothing of: ${policy}`, async () => {
    server.add(
      '/watch.js',
      `violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))`,
    );
    const headers = { 'content-security-policy': policy };
    const page = await visit(
      host(`<script src="/watch.js"></script>${scripts}${WIDGET}`, { headers }),
    );
    await winBy(page, WIN);
    await page.$eval(
      'flood-it-5x5',
      (game) => Object.assign(game, { seed: 'a', size: 8, mode: 'practice' }).ready,
    );
    await clickPart(page, 'optimal');
    await page.waitForSelector('flood-it-5x5 >>> .chart', { visible: true });
    assert.ok(
      await page.$eval(
        'flood-it-5x5 >>> [part~=tile]',
        (tile) => tile.offsetWidth === tile.offsetHeight,
      ),
    );
    assert.deepEqual(await page.evaluate('violations'), []);
  });
}

for (const [width, widest] of [
  [320, 400],
  [390, 800],
  [620, 800],
  [1280, 400],
  [1280, 800],
]) {
  test(`at ${width} px, for a widget of up to ${widest}, the style sheet holds the page still for a late script, and so does play`, async () => {
    const page = await newPage();
    await page.setViewport({ width, height: 1200 });
    await page.goto(
      host(
        `${PLACEHOLDER}<style>body { --flood-it-max-width: ${widest}px }</style><flood-it-5x5><p>Fallback</p></flood-it-5x5><p>${'Text below. '.repeat(200)}`,
      ),
    );
    const shift = await watchShifts(page);
    const fallbackShows = () => page.$eval('flood-it-5x5 p', (text) => text.checkVisibility());

    assert.equal(await fallbackShows(), true);
    await addWidgetScript(page);
    assert.ok((await shift()) < 0.01);
    assert.equal(await fallbackShows(), false);

    await clickRoute(page, MISS.repeat(3));
    for (const name of ['check', 'undo', 'check', 'restart']) await clickPart(page, name);
    await winBy(page, WIN);
    assert.equal(await shift(), 0);
  });
}

test('the style sheet fits every kind of game and figure, with no rule of the author’s', async () => {
  const { svg, width, height } = pictureOf({ mode: 'diagram', moves: 'C B G' });
  const image = `<img alt="" width="${width}" height="${height}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
  const widgets = [
    'seed="daily"',
    'seed="daily" colors="6" size="6x4"',
    'seed="daily" mode="practice"',
    'seed="a" size="4x6"',
    'board="6x3:012345123450234501,20"',
    'board="5x5:0101010101010101010101011,15"',
    'mode="diagram"',
    'mode="diagram" moves="C B G"',
    'mode="diagram" moves="optimal" seed="a" size="12x2" colors="2"',
    'mode="replay" moves="C B G"',
  ].map((attributes) => `<flood-it-5x5 ${attributes}>${image}</flood-it-5x5>`);
  const row = docsSnippet('docs/figures.md', 'figures');
  const page = await newPage();
  for (const width of [390, 1366]) {
    await page.setViewport({ width, height: 660 });
    await page.goto(host(PLACEHOLDER + widgets.join('') + row + '<div></div>'));
    const heights = () =>
      page.$$eval('body > :not(script)', (all) =>
        all.slice(1).map((each, at) => each.offsetTop - all[at].offsetTop),
      );
    const held = await heights();
    await addWidgetScript(page);
    await page.$$eval('flood-it-5x5', (all) => Promise.all(all.map((game) => game.ready)));
    const moved = (await heights()).map((height, at) => Math.abs(height - held[at]));
    const inRow = moved.pop();
    assert.ok(
      Math.max(...moved) <= 1 && inRow <= (width < 600 ? 70 : 1),
      `${width}: ${moved}, ${inRow}`,
    );
  }
});

for (const [lack, code] of Object.entries({
  'custom states': 'delete ElementInternals.prototype.states',
  'custom states without dashes':
    'CustomStateSet.prototype.add = () => { throw new SyntaxError() }',
  ElementInternals: 'delete HTMLElement.prototype.attachInternals',
})) {
  test(`a browser without ${lack} plays on`, async () => {
    const page = await visit(host(`<script>${code}</script>${SCRIPT}${WIDGET}`));
    await winBy(page, WIN);
    assert.match(await statusOf(page), /1,000 points/);
  });
}
