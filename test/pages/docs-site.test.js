// The docs as pages: their lists, their copy buttons and their running examples.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solve } from 'flood-it-5x5/engine';
import { examplePage } from '../../scripts/docs/example.js';
import { layOut } from '../../scripts/docs/layout.js';
import { renderMarkdown } from '../../scripts/docs/markdown.js';
import { docsSnippet } from '../support/docs.js';
import { server, stateOf, textOf, visit, winBy } from '../support/site.js';

const DOCS = `${server.origin}/dist/docs/`;
const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 390, height: 664 };

const fenced = (html) => `\`\`\`html\n${html}\n\`\`\`\n`;

/** Serves the Markdown as a new page among the built docs, and returns its address. */
function publish(name, markdown) {
  const page = { name, ...renderMarkdown(markdown, name) };
  for (const example of page.examples)
    server.add(`/dist/docs/${example.path}`, examplePage(example, name));
  return server.add(`/dist/docs/${name}.html`, layOut(page, [page]));
}

async function reachExample(page, index = 0) {
  const iframe = (await page.$$('.example iframe'))[index];
  await iframe.scrollIntoView();
  await page.waitForFunction(({ style }) => style.height, {}, iframe);
  const frame = await iframe.contentFrame();
  await frame.waitForSelector('flood-it-5x5 >>> [part~=tile]');
  await fitted(frame);
  return frame;
}

const fitted = (frame) =>
  frame.waitForFunction(() => Math.abs(document.documentElement.offsetHeight - innerHeight) <= 1);

const boxOf = (page, selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

test('the sidebar lists every page once, and leads to the one clicked', async () => {
  const page = await visit(DOCS, LAPTOP);
  const listed = await page.$$eval('#docs-sidebar a', (links) => links.map(({ href }) => href));
  const written = readdirSync('docs').filter((name) => name.endsWith('.md'));
  assert.deepEqual(
    listed.sort(),
    ['index.md', 'changelog.md', ...written]
      .map((name) => DOCS + name.replace('.md', '.html'))
      .sort(),
  );

  await follow(page, '#docs-sidebar [href="rules.html"]');
  assert.equal(page.url(), `${DOCS}rules.html`);
  assert.equal(await textOf(page, '[aria-current=page]'), await textOf(page, 'h1'));
});

test('a page that no group names is listed too, with ids as on GitHub', async () => {
  const markdown = "# New\n\n## What's `storage-key` for?\n\n## Twice\n\n## Twice";
  const page = await visit(publish('new', markdown), LAPTOP);
  assert.equal(await textOf(page, '#docs-sidebar [aria-label=More]'), 'New');
  assert.deepEqual(await page.$$eval('h2', (headings) => headings.map(({ id }) => id)), [
    'whats-storage-key-for',
    'twice',
    'twice-1',
  ]);
});

test('the contents list leads to a section, and marks it', async () => {
  const page = await visit(`${DOCS}api.html`, LAPTOP);
  await page.click('#docs-contents [href="#engine"]');
  await page.waitForSelector('[href="#engine"][aria-current=true]');
  const { top } = await boxOf(page, '#engine');
  assert.ok(top >= 0 && top < 100, `the heading is at ${top}`);
});

test('on a phone the text starts in view, and the lists open from buttons', async () => {
  const page = await visit(`${DOCS}api.html`, PHONE);
  const isOpen = (menu) => page.$eval(`${menu} a`, (link) => link.checkVisibility());
  assert.ok((await boxOf(page, 'article > *')).top < PHONE.height / 2);
  assert.equal(await isOpen('#docs-sidebar'), false);

  await page.click('#docs-sidebar button');
  assert.equal(await isOpen('#docs-sidebar'), true);
  await page.keyboard.press('Escape');
  assert.equal(await isOpen('#docs-sidebar'), false);

  await page.click('#docs-contents button');
  await page.click('#docs-contents [href="#events"]');
  assert.equal(await isOpen('#docs-contents'), false);
  const [bar, heading] = [await boxOf(page, '.menus'), await boxOf(page, '#events')];
  assert.ok(heading.top >= bar.bottom && heading.top < 100, `the heading is at ${heading.top}`);

  await page.click('#docs-sidebar button');
  await follow(page, '#docs-sidebar [href="boards.html"]');
  assert.equal(page.url(), `${DOCS}boards.html`);
});

test('Copy gives the text that the tests run, which is also what runs beside it', async () => {
  const snippet = docsSnippet('README.md', 'snippet');
  const page = await visit(DOCS, LAPTOP);
  await page
    .browserContext()
    .overridePermissions(server.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await page.click('.example .copy');
  await page.waitForSelector('.example [role=status]:not(:empty)');
  assert.equal(await textOf(page, '.example [role=status]'), 'Copied.');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), snippet.trimEnd());
  assert.ok(readFileSync('dist/docs/examples/index-1.html', 'utf8').endsWith(snippet));
});

test('an example is won beside its code, and shows what it logs', async () => {
  const logger = `<flood-it-5x5></flood-it-5x5>
    <script>addEventListener('complete', ({ detail }) => console.log('Won', detail.score));</script>`;
  const page = await visit(publish('logs', `# Logs\n${fenced(logger)}${fenced(logger)}`), LAPTOP);
  const other = await reachExample(page, 1);
  const frame = await reachExample(page, 0);
  assert.ok((await boxOf(page, '.result')).left >= (await boxOf(page, '.code')).right);

  await winBy(frame, solve(await stateOf(frame)).moves);
  await page.waitForSelector('[role=log] div');
  const logs = await page.$$eval('[role=log]', (logs) => logs.map((log) => log.textContent));
  assert.deepEqual(logs, ['Won 1000', '']);
  assert.deepEqual((await stateOf(other)).history, []);
});

test('on a phone an example is below its code, and its frame grows and shrinks with it', async () => {
  const html = `<details><summary>Tip</summary>Head for the far corner.</details>
    <flood-it-5x5 mode="diagram"></flood-it-5x5>`;
  const page = await visit(publish('tip', `# Tip\n${fenced(html)}`), PHONE);
  const frame = await reachExample(page);
  const closed = await boxOf(page, '.example iframe');
  assert.ok(closed.top >= (await boxOf(page, '.example .code')).bottom);

  await frame.click('summary');
  await frame.waitForFunction((height) => innerHeight > height, {}, closed.height);
  await fitted(frame);
  await frame.click('summary');
  await frame.waitForFunction((height) => innerHeight === height, {}, closed.height);
});

test('an example follows light and dark', async () => {
  const page = await visit(DOCS, LAPTOP);
  const frame = await reachExample(page);
  const colorOf = (element) => getComputedStyle(element).color;
  const colors = new Set();
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    colors.add(await page.$eval('article', colorOf));
    assert.equal(await frame.$eval('flood-it-5x5', colorOf), [...colors].at(-1));
  }
  assert.equal(colors.size, 2);
});

test("an example's link says where it would lead, and the example stays", async () => {
  const html = '<a href="week-2.html">Next</a><flood-it-5x5 mode="diagram"></flood-it-5x5>';
  const frame = await reachExample(await visit(publish('link', `# Link\n${fenced(html)}`), LAPTOP));
  await frame.click('a');
  assert.equal(await textOf(frame, '.link-note'), 'On your site, this link opens week-2.html.');
});

test('only blocks with a puzzle run, and "not shown" holds back just the next one', () => {
  const blocks = [
    fenced('<p>No puzzle</p>'),
    '<!-- not shown: a template -->\n<!-- run: template -->\n',
    fenced('<flood-it-5x5 board="{{ board }}"></flood-it-5x5>'),
    fenced('<iframe src="embed.html"></iframe>'),
  ];
  const { examples } = renderMarkdown(blocks.join('\n'), 'page');
  assert.deepEqual(
    examples.map(({ code }) => code),
    ['<iframe src="embed.html"></iframe>'],
  );
});

test('the Overview points to its own download, and not to the site', async () => {
  const text = await textOf(await visit(DOCS, LAPTOP), 'article');
  assert.match(text, /Script, above, downloads it/);
  assert.doesNotMatch(text, /project.s site/);
});
