// Serves site/ under a sub-path, follows the demo's links, and runs every story and docs page.
import { readFileSync } from 'node:fs';
import { launchChrome, serve } from './browser.js';

const [browser, server] = await Promise.all([launchChrome(), serve()]);
const site = `${server.origin}/site/`;
const page = await browser.newPage();
let faults = [];
let passed = 0;
let failed = 0;

page.on('pageerror', (error) => faults.push(error.message));
page.on('response', (response) => {
  if (response.status() >= 400 && !response.url().endsWith('/favicon.ico'))
    faults.push(`${response.status()} ${response.url()}`);
});

// Storybook reports a story as finished even if its play function threw, so listen for both.
await page.evaluateOnNewDocument(() => {
  window.outcome = new Promise((resolve) => {
    const faults = [];
    let channel;
    Object.defineProperty(window, '__STORYBOOK_ADDONS_CHANNEL__', {
      configurable: true,
      get: () => channel,
      set(value) {
        channel = value;
        for (const type of ['playFunctionThrewException', 'storyThrewException', 'storyErrored']) {
          channel.on(type, (error) => faults.push(error.message ?? type));
        }
        channel.on('docsRendered', () => resolve(faults));
        channel.on('storyFinished', ({ reporters }) => {
          if (location.search.includes('viewMode=docs')) return;
          const violations = reporters.find(({ type }) => type === 'a11y')?.result.violations ?? [
            { id: 'axe did not run' },
          ];
          resolve([...faults, ...violations.map(({ id }) => `accessibility: ${id}`)]);
        });
      },
    });
  });
});

async function check(name, url, inspect = () => []) {
  faults = [];
  await page.goto(url);
  const found = await inspect();
  const all = [...faults, ...found];
  console.log(all.length ? `✖ ${name}\n  ${all.join('\n  ')}` : `✔ ${name}`);
  if (all.length) failed++;
  else passed++;
}

async function docsFaults() {
  const faults = await page.evaluate('outcome');
  await page.waitForSelector('flood-it-5x5');
  const errors = await page.$$eval('flood-it-5x5', (games) =>
    games.flatMap(({ error }) => (error === null ? [] : [String(error)])),
  );
  return [...faults, ...errors];
}

await check('demo', site);
for (const url of await page.$$eval('nav a', (links) => links.map(({ href }) => href)))
  await check(url.replace(site, ''), url);

for (const { id, type } of Object.values(
  JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries,
)) {
  const inspect = type === 'docs' ? docsFaults : () => page.evaluate('outcome');
  await check(id, `${site}storybook/iframe.html?id=${id}&viewMode=${type}`, inspect);
}

await browser.close();
server.close();
console.log(`site: ${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
