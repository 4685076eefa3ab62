import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { compile } from 'svelte/compiler';
import ts from 'typescript';
import { build } from 'vite';
import { WIN } from '../support/boards.js';
import { docsSnippet } from '../support/docs.js';
import {
  clickPart,
  clickRoute,
  highlightsDrawn,
  host,
  server,
  stateOf,
  textOf,
  visit,
  winBy,
} from '../support/site.js';

// Inside the checkout, so that an app there finds its framework, and this package by its own name.
const APP = 'dist/framework-app';
after(() => rmSync(APP, { recursive: true, force: true }));

const recipe = (name) => docsSnippet('docs/frameworks.md', name);
const checkLabelOf = (page) => textOf(page, 'flood-it-5x5 >>> [part~=check]');

function write(name, text) {
  mkdirSync(APP, { recursive: true });
  writeFileSync(`${APP}/${name}`, text);
  return `${APP}/${name}`;
}

/** Bundles `main`, and opens it in a page whose <main> holds `markup`. */
async function appPage(main, { markup = '', configFile = false } = {}) {
  const { output } = await build({
    configFile,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: write('main.js', main) } },
  });
  server.add('/app.js', output[0].code);
  return visit(host(`<main>${markup}</main><script type="module" src="/app.js"></script>`));
}

const RENDER_IN_BROWSER = 'createRoot(root).render(createElement(Puzzle))';

async function reactPage(component, start, renderOnServer) {
  const compilerOptions = { jsx: 'react-jsx', module: 'esnext', target: 'es2022' };
  const { outputText } = ts.transpileModule(component, {
    compilerOptions,
    fileName: 'puzzle.tsx',
  });
  const puzzle = write('puzzle.js', outputText);
  const markup = renderOnServer
    ? renderToString(createElement((await import(pathToFileURL(puzzle))).Puzzle))
    : '';
  return appPage(
    `import { createElement } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    import { Puzzle } from './puzzle.js';
    const root = document.querySelector('main');
    ${start};`,
    { markup },
  );
}

function vuePage(component = recipe('vue')) {
  write('Puzzle.vue', component);
  return appPage(
    `import { createApp } from 'vue';
    import Puzzle from './Puzzle.vue';
    createApp(Puzzle).mount('main');`,
    { configFile: write('vite.config.js', recipe('vue-config')) },
  );
}

function sveltePage() {
  write('compiled.js', compile(recipe('svelte'), { filename: 'Puzzle.svelte' }).js.code);
  return appPage(
    `import { mount } from 'svelte';
    import Puzzle from './compiled.js';
    mount(Puzzle, { target: document.querySelector('main') });`,
  );
}

for (const [way, start, renderOnServer] of [
  ['renders it in the browser', RENDER_IN_BROWSER, false],
  ['renders it on a server and hydrates it', 'hydrateRoot(root, createElement(Puzzle))', true],
]) {
  test(`React 19 ${way}, and hears its events`, async () => {
    const component = recipe(renderOnServer ? 'react-hydrated' : 'react');
    const page = await reactPage(component, start, renderOnServer);
    await winBy(page, WIN);
    assert.equal((await stateOf(page)).limit, 10);
    assert.equal(await textOf(page, 'main > p'), 'Score: 1000');
    await clickPart(page, 'restart');
    assert.equal(await checkLabelOf(page), renderOnServer ? 'Done' : 'Check board');
  });
}

/** Steps the replay back and presses Print. Gives the boards on screen, and those handed to the printer. */
async function printFromReact(component) {
  const page = await reactPage(component, RENDER_IN_BROWSER);
  await page.locator('article > :last-child >>> [part~=button]').click();
  await page.evaluate(() => {
    window.boardsIn = (document) =>
      [...document.querySelectorAll('flood-it-5x5')].map(({ shadowRoot, step }) => {
        const tiles = [...shadowRoot.querySelectorAll('[part~=tile]')];
        return {
          step,
          isGame: shadowRoot.querySelector('[part=palette]') !== null,
          tiles: tiles.map((tile) => [tile.textContent, getComputedStyle(tile).display]),
        };
      });
    const standInForPrinter = ({ target }) => {
      target.contentWindow.print = () => (window.printed = window.boardsIn(target.contentDocument));
    };
    document.addEventListener('load', standInForPrinter, { capture: true });
  });
  await page.click('main > button');
  await page.waitForFunction('window.printed');
  return page.evaluate('({ shown: boardsIn(document), printed })');
}

test('react-to-print prints each figure as it is shown', async () => {
  const { shown, printed } = await printFromReact(recipe('react-print'));
  assert.deepEqual(
    shown.map(({ step, tiles }) => [step, tiles.length]),
    [
      [null, 16],
      [2, 25],
    ],
  );
  assert.deepEqual(printed, shown);
});

test('react-to-print prints games without the recipe, as the docs warn', async () => {
  const { printed } = await printFromReact(recipe('react-print').replace(/print: .*/, ''));
  assert.deepEqual(
    printed.map(({ isGame }) => isGame),
    [true, true],
  );
});

for (const [framework, open] of [
  ['Vue', vuePage],
  ['Svelte', sveltePage],
]) {
  test(`${framework} binds its properties, clears its numbers, and hears its events`, async () => {
    const page = await open();
    const seeded = await stateOf(page);
    assert.equal(seeded.limit, 10);
    assert.equal(await checkLabelOf(page), 'Done');

    await page.click('main > button');
    const cleared = await stateOf(page);
    assert.equal(cleared.puzzle, '5x5:0123111320202313210213023,8');
    assert.notDeepEqual(cleared.tiles, seeded.tiles);
    await winBy(page, WIN);
    assert.equal(await textOf(page, 'main > p'), 'Score: 1000');
  });

  test(`${framework} opens a replay at a step, marks its tiles, and follows the reader`, async () => {
    const page = await open();
    assert.deepEqual(await highlightsDrawn(page), [[], [2, 10]]);
    await page.click('flood-it-5x5:last-of-type >>> [part~=button]');
    assert.equal(await textOf(page, 'output'), 'Step 2');
    assert.equal(await page.$eval('flood-it-5x5:last-of-type', ({ step }) => step), 2);
  });
}

test('Vue clears a number to 0 without .attr, as the docs warn', async () => {
  const page = await vuePage(recipe('vue').replaceAll('.attr', ''));
  await page.click('main > button');
  assert.deepEqual(await page.$eval('flood-it-5x5', ({ limit, seed }) => [limit, seed]), [0, 0]);
});

test('a reveal.js deck keeps its own keys, and loses only the game’s', async () => {
  const reveal = '/node_modules/reveal.js/dist';
  const page = await visit(
    host(`
    <base href="/dist/" />
    <link rel="stylesheet" href="${reveal}/reveal.css" />
    <link rel="stylesheet" href="${reveal}/theme/serif.css" />
    <div class="reveal"><div class="slides">${docsSnippet('docs/blogs.md', 'reveal')}<section>The end</section></div></div>
    <script src="${reveal}/reveal.js"></script>
    <script>ready = Reveal.initialize()</script>`),
  );
  await page.evaluate('ready');
  const slide = () => page.evaluate('Reveal.getIndices().h');
  const heightOf = (selector) =>
    page.$eval(selector, (element) => element.getBoundingClientRect().height);
  assert.ok(
    (await heightOf('flood-it-5x5')) <= (await heightOf('.slides')),
    'the widget fits its slide',
  );

  await clickRoute(page, '1');
  for (const key of ['ArrowRight', 'Space', 'Backspace', 'ArrowDown', 'Space', 'Enter'])
    await page.keyboard.press(key);
  assert.deepEqual([(await stateOf(page)).history, await slide()], [[1, 3], 0]);

  const finger = await page.touchscreen.touchStart(600, 300);
  for (const x of [550, 480, 400]) await finger.move(x, 300);
  await finger.end();
  assert.equal(await slide(), 0);

  await page.keyboard.press('n');
  assert.equal(await slide(), 1);
});
