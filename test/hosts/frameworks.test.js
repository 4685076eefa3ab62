import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import ts from 'typescript';
import { build } from 'vite';
import { WIN } from '../support/boards.js';
import { docsSnippet } from '../support/docs.js';
import { clickRoute, host, server, stateOf, textOf, visit, winBy } from '../support/site.js';

// Inside the checkout, so that an app there finds React, and this package by its own name.
const APP = 'dist/react-app';
after(() => rmSync(APP, { recursive: true, force: true }));

async function reactPage(start, renderOnServer) {
  const compilerOptions = { jsx: 'react-jsx', module: 'esnext', target: 'es2022' };
  mkdirSync(APP, { recursive: true });
  writeFileSync(
    `${APP}/puzzle.js`,
    ts.transpileModule(
      docsSnippet('docs/frameworks.md', renderOnServer ? 'react-hydrated' : 'react'),
      { compilerOptions, fileName: 'puzzle.tsx' },
    ).outputText,
  );
  writeFileSync(
    `${APP}/main.js`,
    `
    import { createElement } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    import { Puzzle } from './puzzle.js';
    const root = document.querySelector('main');
    ${start};`,
  );
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: `${APP}/main.js` } },
  });
  server.add('/react.js', output[0].code);

  const markup = renderOnServer
    ? renderToString(createElement((await import(pathToFileURL(`${APP}/puzzle.js`))).Puzzle))
    : '';
  return visit(host(`<main>${markup}</main><script type="module" src="/react.js"></script>`));
}

for (const [way, start, renderOnServer] of [
  ['renders it in the browser', 'createRoot(root).render(createElement(Puzzle))', false],
  ['renders it on a server and hydrates it', 'hydrateRoot(root, createElement(Puzzle))', true],
]) {
  test(`React 19 ${way}, and hears its events`, async () => {
    const page = await reactPage(start, renderOnServer);
    await winBy(page, WIN);
    assert.equal((await stateOf(page)).limit, 10);
    assert.equal(await textOf(page, 'main > p'), 'Score: 1000');
  });
}

test('a reveal.js deck keeps its own keys, and loses only the game’s', async () => {
  const reveal = '/node_modules/reveal.js/dist';
  const page = await visit(
    host(`
    <base href="/dist/" />
    <link rel="stylesheet" href="${reveal}/reveal.css" />
    <link rel="stylesheet" href="${reveal}/theme/serif.css" />
    <div class="reveal"><div class="slides">${docsSnippet('docs/authors.md', 'reveal')}<section>The end</section></div></div>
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
