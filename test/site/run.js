// Serves site/ under a sub-path, inspects every page of it, and runs every story.
// An argument runs only the checks whose names hold it.
import { launchChrome, serve } from '../support/browser.js';
import { checkPages } from './pages.js';
import { checkStories, checkStoryDocs } from './stories.js';

const [only = ''] = process.argv.slice(2);

const [browser, server] = await Promise.all([launchChrome(), serve()]);
const site = `${server.origin}/site/`;
let passed = 0;
let failed = 0;

/** Gives a series of checks a window of its own, in which any error or failed request is a fault. */
async function runInWindow(checks) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 1366, height: 657 });
  let pageFaults = [];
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
  await checks({ check, page, server, site });
}

await Promise.all([checkPages, checkStoryDocs, checkStories].map(runInWindow));

await browser.close();
server.close();
console.log(`site: ${passed} passed, ${failed} failed`);
process.exitCode = failed || !passed ? 1 : 0;
