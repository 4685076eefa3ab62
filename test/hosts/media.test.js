import assert from 'node:assert/strict';
import { test } from 'node:test';
import { docsSnippet } from '../support/docs.js';
import { GREEDY, WIN } from '../support/boards.js';
import {
  assertWellMade,
  clickPart,
  clickRoute,
  host,
  newPage,
  SCRIPT,
  visit,
  WIDGET,
  winBy,
} from '../support/site.js';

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
      const tiles = root.querySelectorAll('[part~=tile]');
      const animations = root.getAnimations();
      root.querySelector('[part=board]').style.pointerEvents = 'none';
      root.querySelector('.wave').style.pointerEvents = 'auto';
      return moments.map((moment) => {
        for (const animation of animations) animation.currentTime = moment;
        return [0, 6, 18].filter((tile) => {
          const { x, y, width } = tiles[tile].getBoundingClientRect();
          return root.elementFromPoint(x + width / 2, y + width / 2).matches('.wave');
        });
      });
    },
    moments,
  );

test('a flood spreads from the corner in 280 ms', async () => {
  const page = await visitWith({ 'prefers-reduced-motion': 'no-preference' });
  await clickRoute(page, WIN.slice(0, 7));
  assert.deepEqual(await oldColorAt(page, [0, 60, 170, 280]), [[0, 6, 18], [6, 18], [18], []]);
});

test('a win’s map is whole within 900 ms, and then nothing moves', async () => {
  const page = await visitWith({ 'prefers-reduced-motion': 'no-preference' });
  await clickRoute(page, WIN);
  const ends = await page.$eval('flood-it-5x5', async (game) => {
    game.check();
    await game.ready;
    return game.shadowRoot.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime);
  });
  assert.ok(ends.length >= 25);
  assert.ok(Math.max(...ends) <= 900);
});

test('nothing moves under prefers-reduced-motion', async () => {
  const page = await visitWith({ 'prefers-reduced-motion': 'reduce' });
  await clickRoute(page, WIN.slice(0, 7));
  assert.deepEqual(await oldColorAt(page, [0]), [[]]);
  const animations = await page.$eval('flood-it-5x5', async (game) => {
    game.check();
    await game.ready;
    return game.shadowRoot.getAnimations().length;
  });
  assert.equal(animations, 0);
});

test('forced colors keep the tiles’ colors, and draw the outline in the text color', async () => {
  const page = await visitWith({ 'forced-colors': 'active', 'prefers-color-scheme': 'dark' });
  await page.addStyleTag({ content: 'main { color: #111 }' });
  assert.equal(new Set(await stylesOf(page, '.dry', 'backgroundColor')).size, 4);
  assert.deepEqual(
    await stylesOf(page, '[aria-current=true] small', 'color'),
    await stylesOf(page, '[part=status]', 'color'),
  );
  assert.deepEqual(
    await stylesOf(page, '.outline.rounded', 'stroke'),
    await stylesOf(page, '[part=status]', 'color'),
  );
});

test('print keeps the tiles’ colors, and has dark text even on a dark page', async () => {
  const page = await visitWith({}, 'print');
  await page.addStyleTag({ content: 'html { background: #111; color: #eee }' });
  assert.deepEqual(await stylesOf(page, '[part=status]', 'color'), ['rgb(16, 21, 28)']);
  assert.deepEqual(
    [...new Set(await stylesOf(page, '[part~=tile]', 'printColorAdjust'))],
    ['exact'],
  );
});

test('on paper the tiles stay square', async () => {
  // Columns break a page as printing does, and can be measured.
  const columns = 'columns: 2; column-fill: auto; width: 840px; height: 900px';
  const page = await visit(host(`<body style="${columns}">${SCRIPT}${WIDGET}`));
  const { width, height } = await (await page.$('flood-it-5x5 >>> .dry')).boundingBox();
  assert.equal(Math.round(height), Math.round(width));
});

test('a dark page, zoomed to 400%, is accessible and playable', async () => {
  const page = await visitWith({ 'prefers-color-scheme': 'dark' });
  await assertWellMade(page);
  await page.setViewport({ width: 320, height: 256, deviceScaleFactor: 4 });
  await winBy(page, WIN);
});

test('Chrome’s automatic dark theme leaves the tiles as they are', async () => {
  const page = await visit(host(SCRIPT + WIDGET));
  const { x, y, width } = await (await page.$$('flood-it-5x5 >>> [part~=tile]'))[2].boundingBox();
  const inside = { x: x + 12, y: y + 12, width: width - 24, height: width - 24 };
  // A picture that may reach beyond the viewport turns the theme off in Chromium 150.
  const picture = (clip) => page.screenshot({ clip, captureBeyondViewport: false });
  const pictures = async () => [await picture(inside), await picture()];
  const [gold, whole] = await pictures();

  const devtools = await page.createCDPSession();
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  const [darkGold, darkWhole] = await pictures();
  assert.ok(Buffer.compare(whole, darkWhole) !== 0, 'the theme is on');
  assert.ok(Buffer.compare(gold, darkGold) === 0, 'Gold is still gold');
});

test('the documented line cures a dark page that colors only its paragraphs', async () => {
  const dark = 'body { background: #111 } p, h1 { color: #eee }';
  const page = await visit(
    host(
      `<style>${dark} ${docsSnippet('docs/theming.md', 'dark')}</style>${SCRIPT}<main><h1>Puzzle</h1>${WIDGET}</main>`,
    ),
  );
  assert.deepEqual(await stylesOf(page, '[part=status]', 'color'), ['rgb(238, 238, 238)']);
  await assertWellMade(page);
});

for (const size of [24, 32]) {
  test(`at 320 px with the browser’s text at ${size} px, it stays legible and still`, async () => {
    const page = await newPage({ isSpoiled: true });
    await page.setViewport({ width: 320, height: 1200 });
    const devtools = await page.createCDPSession();
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: size } });
    for (const lang of ['en', 'es', 'fr', 'de']) {
      const translation = lang === 'en' ? '' : `<script src="/dist/lang/${lang}.js"></script>`;
      await page.goto(
        host(`${SCRIPT}${translation}<p lang="${lang}" style="font-family: sans-serif">${WIDGET}`),
      );
      const look = () =>
        page.$eval('flood-it-5x5', ({ shadowRoot }) => ({
          checkTop:
            shadowRoot.querySelector('[part~=restart]').getBoundingClientRect().top + scrollY,
          cutOff: [...shadowRoot.querySelectorAll('.counters, .swatch small, button, summary')]
            .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
            .map(({ textContent }) => textContent),
        }));
      const still = { ...(await look()), cutOff: [] };
      await page.focus('flood-it-5x5 >>> [part=swatch]');
      for (const color of GREEDY) {
        await page.keyboard.press(String(Number(color) + 1));
        assert.deepEqual(await look(), still);
      }
      await clickPart(page, 'check');
      assert.deepEqual(await look(), still);
      assert.ok(parseFloat(await stylesOf(page, '[part=status]', 'fontSize')) >= size * 0.75);
    }
  });
}
