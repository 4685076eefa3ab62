// The element's tests run on the source. This holds the shipped script's templates to the source's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'vite';
import { host, SCRIPT, server, visit } from '../support/site.js';

const SCENES = [
  ['', '10231023'],
  ['', '10231023', '[part~=check]'],
  ['', '123210231'],
  ['seed="a" size="21" limit="60"', '01'],
  ['seed="daily" persist', '0', '.daily button'],
  ['mode="practice"', '12', '[part~=optimal]'],
  ['mode="practice"', '1', '[part~=hint]'],
  ['mode="diagram" moves="optimal"', ''],
  ['mode="replay"', ''],
  ['limit="x"', ''],
];

/** Runs in the page. Each element as its depth, its tag and its attributes. */
async function outline(attributes, route, button) {
  document.body.innerHTML = `<flood-it-5x5 ${attributes}></flood-it-5x5>`;
  const game = document.body.firstChild;
  for (const color of route) game.play(Number(color));
  await game.ready;
  if (button) game.shadowRoot.querySelector(button).click();
  do await new Promise(requestAnimationFrame);
  while (game.shadowRoot.querySelector('progress'));
  const list = (element, depth) => [
    [depth, element.localName, ...element.getAttributeNames().sort()].join(' '),
    ...[...element.children].flatMap((child) => list(child, depth + 1)),
  ];
  return list(game.shadowRoot.firstElementChild, 0);
}

test('minifying leaves every element of the view where it was', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input: 'src/script.ts' } },
  });
  const plain = `<script type="module" src="${server.add('/plain.js', output[0].code)}"></script>`;

  const pages = [await visit(host(`${SCRIPT}<body>`)), await visit(host(`${plain}<body>`))];
  for (const scene of SCENES) {
    const [minified, source] = await Promise.all(
      pages.map((page) => page.evaluate(outline, ...scene)),
    );
    assert.deepEqual(minified, source, scene[0]);
  }
});
