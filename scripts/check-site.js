// Serves site/ under a sub-path, follows the demo's links, and runs every story and docs page.
// An argument runs only the checks whose names hold it.
import { readFileSync } from 'node:fs';
import { launchChrome, serve } from './browser.js';
import { controlFaults, reloadFaults } from './site-checks/controls.js';
import { docsFaults } from './site-checks/docs.js';
import { faultsIn } from './site-checks/shown.js';
import { storybookIn } from './site-checks/storybook.js';

/** Between them, these offer every control. */
const CONTROLLED = [
  'challenge--mid-game',
  'practice--hint',
  'boards--ten-colors',
  'boards--easy',
  'figures--diagram',
  'figures--replay-at-a-step',
  'boards--error-in-the-board',
];

const [only = ''] = process.argv.slice(2);
const entries = Object.values(
  JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries,
);
const stories = entries.filter(({ type }) => type === 'story');

const [browser, server] = await Promise.all([launchChrome(), serve()]);
const site = `${server.origin}/site/`;
const page = await browser.newPage();
await page.setViewport({ width: 1366, height: 657 });
const storybook = await storybookIn(page, site);
let pageFaults = [];
let passed = 0;
let failed = 0;

page.on('pageerror', (error) => pageFaults.push(error.message));
page.on('response', (response) => {
  if (response.status() >= 400 && !response.url().endsWith('/favicon.ico'))
    pageFaults.push(`${response.status()} ${response.url()}`);
});

async function check(name, inspect) {
  if (!name.includes(only)) return;
  pageFaults = [];
  const found = await inspect().catch((error) => [error.message]);
  const all = [...pageFaults, ...found];
  console.log(all.length ? `✖ ${name}\n  ${all.join('\n  ')}` : `✔ ${name}`);
  if (all.length) failed++;
  else passed++;
}

const loads = (url) => page.goto(url).then(() => []);

const paste = (html) =>
  page.goto(server.add('/site/pasted.html', `<!doctype html><html lang="en"><body>${html}`));

async function landingFaults() {
  await page.goto(`${site}storybook/`);
  await page.waitForFunction(() => location.search.includes('path='));
  return page.url().endsWith('/docs/introduction--docs') ? [] : [`it opens on ${page.url()}`];
}

async function storyFaults(id) {
  const { faults, violations = ['axe did not run'] } = await storybook.open(id);
  const { shows } = await storybook.describe(id);
  return [
    ...faults,
    ...violations.map((violation) => `accessibility: ${violation}`),
    ...(shows ? await faultsIn(page, '#storybook-root', shows) : []),
  ];
}

await check('demo', () => loads(site));
const links = await page.$$eval('nav a', (links) => links.map(({ href }) => href));
for (const url of links.filter((url) => url.startsWith(site)))
  await check(url.replace(site, ''), () => loads(url));
await check('the opening page', landingFaults);

for (const { id, title } of entries.filter(({ type }) => type === 'docs')) {
  const ids = stories.filter((story) => story.title === title).map((story) => story.id);
  await check(id, () => docsFaults(storybook, id, ids, paste));
}
for (const { id } of stories) await check(id, () => storyFaults(id));
for (const id of CONTROLLED) await check(`controls of ${id}`, () => controlFaults(storybook, id));

const interactions = stories.filter(({ title }) => title === 'Interactions').map(({ id }) => id);
for (const id of ['challenge--first-strike', ...interactions])
  await check(`reload of ${id}`, () => reloadFaults(storybook, id));

await browser.close();
server.close();
console.log(`site: ${passed} passed, ${failed} failed`);
process.exitCode = failed || !passed ? 1 : 0;
