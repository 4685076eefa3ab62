// A browser and a server for one test file, and the means to play in a page as a person does.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from './browser.js';
import { startBrowser, Tabs } from './tabs.js';

export const SCRIPT = '<script src="/dist/flood-it-5x5.js"></script>';
export const WIDGET = '<flood-it-5x5></flood-it-5x5>';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

const browser = process.env.BROWSER_ENDPOINT ? null : await startBrowser();
export const endpoint = process.env.BROWSER_ENDPOINT ?? browser.endpoint;
export const server = await serve();
/** A folder that is removed when the tests end. */
export const scratch = mkdtempSync(join(tmpdir(), 'flood-it-'));

const BLANK = server.add('/blank.html', '<link rel="icon" href="data:,">');
const errors = [];
let tabs = null;
let pageCount = 0;

afterEach(async () => {
  const [reported, used] = [errors.splice(0), await tabs];
  tabs = null;
  await used?.release(BLANK);
  errors.length = 0;
  assert.deepEqual(reported, [], 'the pages report no error');
});

after(async () => {
  await browser?.stop();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** A page with storage of its own. Any error that it reports fails the test. */
export async function newPage(options) {
  const page = await (await (tabs ??= Tabs.connect(endpoint))).open(options);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    const isFavicon = message.location().url?.endsWith('/favicon.ico');
    if (message.type() === 'error' && !isFavicon) errors.push(message.text());
  });
  return page;
}

export function host(body, { headers, path = `/page-${++pageCount}.html` } = {}) {
  return server.add(path, `<!doctype html><html lang="en"><title>Host</title>${body}`, headers);
}

export async function visit(url, viewport) {
  const page = await newPage();
  if (viewport) await page.setViewport(viewport);
  await page.goto(url);
  return page;
}

/** Minimizes the page's window. Returns the function that brings it back. */
export async function hide(page) {
  const windowId = await page.windowId();
  async function turn(windowState) {
    await page.browser().setWindowBounds(windowId, { windowState });
    const isHidden = windowState === 'minimized';
    await page.waitForFunction(`document.hidden === ${isHidden}`, { polling: 20 });
  }
  // A kiosk's window cannot be minimized as it is.
  await turn('normal');
  await turn('minimized');
  return () => turn('normal');
}

/** What `read` gives in the page, once it gives something. It asks far less of the browser than a selector's wait. */
export async function valueOnce(frame, read, ...args) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(30)) {
    const value = await frame.evaluate(read, ...args);
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${read}`);
}

export const stateOf = (frame) => frame.$eval('flood-it-5x5', (game) => game.state);

export const textOf = (frame, selector) =>
  frame.$eval(selector, (element) => element.textContent.replace(/\s+/g, ' ').trim());

export const statusOf = (frame) => textOf(frame, 'flood-it-5x5 >>> [part=status]');

/** For each widget, whether its last tile is drawn with a letter or a shape. */
export const symbolsDrawn = (frame) =>
  frame.$$eval('flood-it-5x5', (games) =>
    games.map(({ shadowRoot }) => {
      const tile = [...shadowRoot.querySelectorAll('[part~=tile]')].at(-1);
      const { content, clipPath } = getComputedStyle(tile, '::after');
      if (content.includes(tile.dataset.letter)) return 'letters';
      return clipPath.startsWith('polygon') ? 'shapes' : 'nothing';
    }),
  );

/** For each widget, the tiles that have a ring. */
export const highlightsDrawn = (frame, selector = 'flood-it-5x5') =>
  frame.$$eval(selector, (games) =>
    games.map(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part~=tile]')].flatMap((tile, index) =>
        tile.part.contains('highlight') ? [index] : [],
      ),
    ),
  );

export const clickPart = (frame, name) => frame.locator(`flood-it-5x5 >>> [part~=${name}]`).click();

/** Clicks the palette, which must start at color 0. */
export async function clickRoute(frame, route) {
  const palette = await frame.waitForSelector('flood-it-5x5 >>> [part=palette]');
  // This scrolls to the palette once. A handle's own click would wait a frame each time to see it.
  await palette.hover();
  const corner = await palette.boundingBox();
  const centers = await palette.evaluate((palette) => {
    const { left, top } = palette.getBoundingClientRect();
    return [...palette.querySelectorAll('[part=swatch]')].map((swatch) => {
      const { x, y, width, height } = swatch.getBoundingClientRect();
      return { x: x + width / 2 - left, y: y + height / 2 - top };
    });
  });
  for (const color of route) {
    const { x, y } = centers[color];
    await palette.frame.page().mouse.click(corner.x + x, corner.y + y);
  }
}

export async function winBy(frame, route) {
  await clickRoute(frame, route);
  await clickPart(frame, 'check');
  assert.equal((await stateOf(frame)).score, 1000);
}

/** Starts to watch for layout shifts. The function returned gives their sum since its last call. */
export async function watchShifts(page) {
  await page.evaluate(() => {
    window.shifts = [];
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
      type: 'layout-shift',
    });
  });
  const shift = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return window.shifts.splice(0).reduce((sum, { value }) => sum + value, 0);
    });
  await shift();
  return shift;
}

export const addWidgetScript = (page) => page.addScriptTag({ path: 'dist/flood-it-5x5.js' });

/** Passes axe, and needs no sideways scrolling. */
export async function assertWellMade(page, { within = 'html', width = 320 } = {}) {
  await page.setViewport({ width, height: 700 });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(readFileSync(AXE, 'utf8'));
  const violations = await page.evaluate(async (within) => {
    const { violations } = await window.axe.run(within, { resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, within);
  assert.deepEqual(violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
}

/** The board, palette, status, card and every button are within the top `height` pixels, unscrolled. */
export async function assertInView(frame, height) {
  const hidden = await frame.$eval(
    'flood-it-5x5',
    async (game, height) => {
      await game.ready;
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
      const shown = game.shadowRoot.querySelectorAll(
        '[part=board], [part=palette], [part=status], [part=result], [part~=button], [part=rules]',
      );
      return [...shown]
        .filter((part) => {
          const { bottom, right } = part.getBoundingClientRect();
          return bottom + scrollY > height || right > innerWidth;
        })
        .map((part) => part.part.value);
    },
    height,
  );
  assert.deepEqual(hidden, []);
}
