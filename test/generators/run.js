// Builds a post from the docs' recipes in each real site generator, with the last build, and plays it.
// Name the tools to run only those. Hugo, Jekyll and MkDocs with Material must be installed.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { generateBoard, solve } from 'flood-it-5x5/engine';
import { npm, pack } from '../../scripts/npm.js';
import { openBuilder } from '../support/author.js';
import { serve } from '../support/browser.js';
import { highlightsDrawn, newPage, scratch, textOf, visit, winBy } from '../support/site.js';
import { sitesWith } from './sites.js';

const ALL = Object.keys(sitesWith('', ''));
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const tarball = pack(scratch, '--ignore-scripts');
const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', NO_UPDATE_NOTIFIER: '1' };

async function builderSnippet() {
  const author = await openBuilder();
  await author.press('Figure');
  return (await author.output('snippet')).split('\n').at(-1);
}

function build(folder, { files, packages, command }) {
  for (const [path, content] of Object.entries({ 'package.json': '{}', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  if (packages)
    npm(
      folder,
      'install',
      '--prefer-offline',
      '--no-audit',
      '--ignore-scripts',
      tarball,
      ...packages,
    );
  execSync(command, { cwd: folder, env, encoding: 'utf8' });
}

const whenDrawn = async (page) => {
  await page.waitForSelector('flood-it-5x5:defined');
  await page.$$eval('flood-it-5x5', (all) => Promise.all(all.map((game) => game.ready)));
};

/** With a link from another page, which Material follows without loading a new one. */
async function followInstantLink(origin) {
  const page = await visit(`${origin}/`);
  await page.waitForNetworkIdle();
  await page.evaluate('window.isSamePage = true');
  await page.click('article a');
  await whenDrawn(page);
  assert.equal(await page.evaluate('window.isSamePage'), true);
  await page.waitForSelector('flood-it-5x5 >>> [part~=check] ::-p-text(Done)');
}

for (const name of names) {
  test(`${name}: a reader wins the puzzle, and one with no scripts sees a figure`, async (t) => {
    assert.ok(ALL.includes(name), `The tools are ${ALL.join(', ')}.`);
    const folder = join(scratch, name);
    const server = await serve(join(folder, 'out'));
    t.after(() => server.close());
    const site = sitesWith(await builderSnippet(), server.origin)[name];
    build(folder, site);
    const url = `${server.origin}/${site.path}`;

    const page = await visit(url, { width: 1366, height: 900 });
    await whenDrawn(page);
    assert.deepEqual((await highlightsDrawn(page)).slice(0, 2), [[], [7, 12]]);
    assert.equal((await page.$$('[mode=diagram][highlight] >>> .chip')).length, 3);
    assert.match(await textOf(page, 'body'), /The end\./);
    assert.equal(await page.$('blockquote'), null);
    await winBy(page, solve(generateBoard('ducks', { width: 4 })).moves);

    const bare = await newPage({ isSpoiled: true });
    await bare.setJavaScriptEnabled(false);
    await bare.goto(url);
    const shown = await bare.$eval('[mode=diagram] > img', (image) => [
      image.checkVisibility() && image.naturalWidth,
      getComputedStyle(image.parentElement).display,
    ]);
    assert.deepEqual(shown, [400, 'block']);
    if (name === 'mkdocs') await followInstantLink(server.origin);
  });
}
