import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIN } from '../support/boards.js';
import { assertWellMade, clickRoute, host, SCRIPT, visit, WIDGET, winBy } from '../support/site.js';

const PAGE = `<style>html { color-scheme: light dark }</style>${SCRIPT}<main><h1>Puzzle</h1>${WIDGET}</main>`;

async function visitWith(features, media = '') {
  const page = await visit(host(PAGE));
  const devtools = await page.createCDPSession();
  await devtools.send('Emulation.setEmulatedMedia', {
    media,
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });
  return page;
}

const stylesOf = (page, selector, property) =>
  page.$$eval(
    `flood-it-5x5 >>> ${selector}`,
    (elements, property) => elements.map((element) => getComputedStyle(element)[property]),
    property,
  );

/** Plays a move, and samples its animations: for each moment, which region tiles still show the old color. */
const oldColorAt = (page, moments) =>
  page.$eval(
    'flood-it-5x5',
    async (game, moments) => {
      game.play(3);
      await null;
      const root = game.shadowRoot;
      const tiles = root.querySelectorAll('[part=tile]');
      const animations = root.getAnimations();
      root.querySelector('.wave').style.pointerEvents = 'auto';
      return moments.map((moment) => {
        for (const animation of animations) animation.currentTime = moment;
        return [0, 12, 18].filter((tile) => {
          const { x, y, width } = tiles[tile].getBoundingClientRect();
          return root.elementFromPoint(x + width / 2, y + width / 2).matches('.wave');
        });
      });
    },
    moments,
  );

test('a flood spreads from the corner in a quarter of a second', async () => {
  const page = await visitWith({ 'prefers-reduced-motion': 'no-preference' });
  await clickRoute(page, WIN.slice(0, 7));
  assert.deepEqual(await oldColorAt(page, [0, 60, 150, 250]), [[0, 12, 18], [12, 18], [18], []]);
});

test('nothing moves under prefers-reduced-motion', async () => {
  const page = await visitWith({ 'prefers-reduced-motion': 'reduce' });
  await clickRoute(page, WIN.slice(0, 7));
  assert.deepEqual(await oldColorAt(page, [0]), [[]]);
});

test('forced colors keep the tiles’ colors, and draw the outline in the text color', async () => {
  const page = await visitWith({ 'forced-colors': 'active', 'prefers-color-scheme': 'dark' });
  await page.addStyleTag({ content: 'main { color: #111 }' });
  assert.equal(new Set(await stylesOf(page, '[part=tile]', 'backgroundColor')).size, 4);
  assert.deepEqual(
    await stylesOf(page, '[aria-current=true] span', 'color'),
    await stylesOf(page, '[part=status]', 'color'),
  );
  assert.deepEqual(
    await stylesOf(page, '.outline', 'stroke'),
    await stylesOf(page, '[part=status]', 'color'),
  );
});

test('print keeps the tiles’ colors, and has dark text even on a dark page', async () => {
  const page = await visitWith({}, 'print');
  await page.addStyleTag({ content: 'html { background: #111; color: #eee }' });
  assert.deepEqual(await stylesOf(page, '[part=status]', 'color'), ['rgb(16, 21, 28)']);
  assert.deepEqual(
    [...new Set(await stylesOf(page, '[part=tile]', 'printColorAdjust'))],
    ['exact'],
  );
});

test('a dark page, zoomed to 400%, is accessible and playable', async () => {
  const page = await visitWith({ 'prefers-color-scheme': 'dark' });
  await assertWellMade(page);
  await page.setViewport({ width: 320, height: 256, deviceScaleFactor: 4 });
  await winBy(page, WIN);
});
