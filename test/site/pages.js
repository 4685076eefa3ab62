// Inspects every page of site/ outside Storybook, with the examples that it frames.
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import axe from 'axe-core';
import { watchOutsideRequests } from './outside.js';

/** An example is a part of a page, so it needs no main landmark or first heading of its own. */
const WHOLE_PAGE_RULES = ['landmark-one-main', 'page-has-heading-one', 'region'];
/** The rules whose verdict can differ between light and dark. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];
const NARROWEST_PHONE = 320;
const COMMON_PHONE = 390;

const pagePaths = () =>
  readdirSync('site', { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.endsWith('.html') && !/^(storybook|docs\/examples)\//.test(path))
    .sort();

const withChildren = (frame) => [frame, ...frame.childFrames().flatMap(withChildren)];

/** Runs in a frame: what each of its puzzles shows, once it is ready. */
function puzzlesShown() {
  const puzzles = [...document.querySelectorAll('flood-it-5x5')];
  return Promise.all(
    puzzles.map(async (puzzle) => {
      await puzzle.ready;
      const hasBoard = puzzle.shadowRoot?.querySelector('[part~=tile]');
      return puzzle.error ?? (hasBoard ? 'a board' : 'no board');
    }),
  );
}

async function startFaults(name, frames) {
  const shown = (await Promise.all(frames.map((frame) => frame.evaluate(puzzlesShown)))).flat();
  if (shown.length === 0) return [`${name} does not start: it holds no puzzle`];
  return shown
    .filter((what) => what !== 'a board')
    .map((what) => `${name} does not start: it shows ${what}`);
}

/** Scrolls to each example, as a reader must for it to load. */
async function exampleFaults(page) {
  const faults = [];
  for (const iframe of await page.$$('.example iframe')) {
    await iframe.scrollIntoView();
    await page.waitForFunction(
      ({ contentDocument: { URL, readyState } }) =>
        URL !== 'about:blank' && readyState === 'complete',
      {},
      iframe,
    );
    const title = await iframe.evaluate(({ title }) => title);
    faults.push(...(await startFaults(`"${title}"`, withChildren(await iframe.contentFrame()))));
  }
  if (await page.$('flood-it-5x5')) faults.push(...(await startFaults('a puzzle', [page])));
  return faults;
}

/** Runs in the page. Links to other sites are not followed. */
async function linkFaults(site) {
  const bodies = new Map();
  function read(address) {
    if (!bodies.has(address))
      bodies.set(
        address,
        fetch(address).then((response) => (response.ok ? response.text() : null)),
      );
    return bodies.get(address);
  }

  async function leadsSomewhere({ origin, pathname, hash, searchParams }) {
    const address = origin + pathname;
    const body = address.startsWith(site) ? await read(address) : null;
    if (body === null) return false;
    if (address.startsWith(`${site}storybook/`) && searchParams.has('path')) {
      const { entries } = JSON.parse(await read(`${site}storybook/index.json`));
      return searchParams.get('path').split('/').at(-1) in entries;
    }
    // A fragment with parameters in it is a page's settings, not a place.
    if (!hash || hash.includes('=')) return true;
    const target =
      pathname === location.pathname
        ? document
        : new DOMParser().parseFromString(body, 'text/html');
    return target.getElementById(decodeURIComponent(hash.slice(1))) !== null;
  }

  const faults = [];
  for (const link of document.links) {
    const isOurs = link.origin === location.origin && link.protocol === location.protocol;
    if (isOurs && !(await leadsSomewhere(new URL(link.href))))
      faults.push(`broken link: ${link.getAttribute('href')}`);
  }
  for (const picture of document.images) {
    picture.loading = 'eager';
    await picture.decode().catch(() => faults.push(`broken picture: ${picture.src}`));
  }
  return faults;
}

/** Frames are judged one by one, since axe cannot reach into one that is sandboxed. */
async function axeFaults(page, scheme, runOnly) {
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    // Otherwise a color could be read halfway through a transition.
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  const faults = [];
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(axe.source);
    const skipped = frame.parentFrame() ? WHOLE_PAGE_RULES : [];
    const rules = Object.fromEntries(skipped.map((id) => [id, { enabled: false }]));
    const violations = await frame.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      { rules, runOnly, iframes: false, resultTypes: ['violations'] },
    );
    for (const { id, nodes } of violations)
      faults.push(`axe, ${scheme}: ${id} at ${nodes[0].html.slice(0, 120)} in ${frame.url()}`);
  }
  return faults;
}

async function sidewaysFaults(page, width) {
  await page.setViewport({ width, height: 664 });
  const faults = [];
  for (const frame of [page.mainFrame(), ...page.mainFrame().childFrames()]) {
    const excess = await frame.evaluate(async () => {
      // A page that fits itself to the window does so a frame after the resize.
      for (let frames = 0; frames < 3; frames++) await new Promise(top.requestAnimationFrame);
      return document.documentElement.scrollWidth - document.documentElement.clientWidth;
    });
    if (excess > 0) faults.push(`${frame.url()} is ${excess} px too wide at ${width} px`);
  }
  return faults;
}

export async function checkPages({ check, page, site }) {
  const viewport = page.viewport();

  async function pageFaults(path) {
    const outsideFaults = watchOutsideRequests(page, site);
    await page.setViewport(viewport);
    await page.goto(site + path);
    return [
      ...(await exampleFaults(page)),
      ...(await page.evaluate(linkFaults, site)),
      ...(await axeFaults(page, 'dark', COLOR_RULES)),
      ...(await axeFaults(page, 'light')),
      ...(await sidewaysFaults(page, NARROWEST_PHONE)),
      ...(await sidewaysFaults(page, COMMON_PHONE)),
      ...outsideFaults(),
    ];
  }

  for (const path of pagePaths()) await check(`page ${path}`, () => pageFaults(path));
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([]);
}
