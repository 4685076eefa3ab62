// The builder opens what it has published, and gives its colors to every output.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { openBuilder, paste, previewed, problems, valueOf } from '../support/author.js';
import { LESSON_ROWS } from '../support/boards.js';
import { pages } from '../support/class.js';
import { assertWellMade, scratch, server, textOf, visit } from '../support/site.js';

const BUILDER = `${server.origin}/dist/builder.html`;
/** For each release: a builder's address, and the parts of what it downloaded there that say what the puzzle is. */
const EARLIER = JSON.parse(readFileSync('test/release/downloads.json', 'utf8'));

const setIn = async (author) => pages.readSet(new URL(await author.output('class link')).hash);

function saved(name, bytes) {
  writeFileSync(join(scratch, name), bytes);
  return join(scratch, name);
}

async function open(author, pathOrLink) {
  if (!(await author.page.$('dialog[open]'))) await author.press('Open');
  await author.page.$eval('#open .problem', (line) => line.replaceChildren());
  if (pathOrLink.startsWith('http')) {
    await author.page.locator('#open input').fill(pathOrLink);
    await author.page.keyboard.press('Enter');
  } else {
    await (await author.page.$('#open [type=file]')).uploadFile(pathOrLink);
  }
  await author.page.waitForSelector('#open:not([open]), #open .problem:not(:empty)');
  await author.drawn();
}

async function pick(author, name, fill) {
  await (
    await author.control(`Fill in place of ${name}`)
  ).evaluate((picker, fill) => {
    picker.value = fill;
    picker.dispatchEvent(new Event('input'));
  }, fill);
  await author.drawn();
}

test('a class link, a page and a zip each open as the set that they were made from', async () => {
  const author = await openBuilder();
  await author.press('Use the gentle set');
  await author.press('Later');
  await author.press('Add a puzzle');
  await paste(author, '5x5:2020110101221201221010111,7');
  await author.choose('Done when', '2');
  await author.choose('Language', 'fr');
  await author.type('Name in place of Bleu', 'Encre');
  await author.type('Title', 'Semaine <1>');
  const set = await setIn(author);
  const made = [
    await author.output('class link'),
    await author.download('Download the page'),
    await author.download('Download the SCORM'),
  ];
  for (const each of made) {
    await author.reopen(BUILDER);
    await open(author, each);
    assert.deepEqual(await setIn(author), set, each);
  }
});

test('a single puzzle’s page and link, and a daily’s, open with the same snippet', async () => {
  const author = await openBuilder();
  await paste(author, LESSON_ROWS);
  await author.type('Extra moves', '2');
  await pick(author, 'Blue', '#000000');
  for (const making of ['Puzzle', 'Daily']) {
    await author.press(making);
    const snippet = await author.output('snippet');
    for (const each of [await author.output('link'), await author.download('Download the page')]) {
      await author.reopen(BUILDER);
      await open(author, each);
      assert.equal(await author.output('snippet'), snippet, each);
    }
  }
});

for (const { release, fragment, page, zipped } of EARLIER) {
  test(`what release ${release} downloaded opens as its bookmark does: ${fragment.slice(-40)}`, async () => {
    const author = await openBuilder(BUILDER + fragment);
    const set = await setIn(author);
    for (const path of [
      saved('old.html', page),
      saved('old.zip', zipSync({ 'index.html': strToU8(zipped) })),
    ]) {
      await author.reopen(BUILDER);
      await open(author, path);
      assert.deepEqual(await setIn(author), set, path);
    }
  });
}

test('any other file or link is refused with its cause, and the design stays', async () => {
  const author = await openBuilder();
  await paste(author, LESSON_ROWS);
  const [address, link] = [await previewed(author), await author.output('class link')];
  const broken = '<script type="application/json" id="assignment">{"puzzles":[null]}</script>';
  for (const [given, cause] of [
    [saved('notes.txt', 'Hello'), /“notes.txt” holds no puzzle/],
    ['dist/flood-it-5x5-wordpress.zip', /has no index.html/],
    [
      saved('cut.zip', readFileSync('dist/flood-it-5x5-wordpress.zip').subarray(0, 900)),
      /is a damaged zip/,
    ],
    ['dist/class.html', /holds no puzzle/],
    [saved('broken.html', broken), /are damaged/],
    [saved('film.mp4', Buffer.alloc(5_000_001)), /is over 5 MB/],
    [link.slice(0, -9), /link is damaged/],
    ['https://example.org/', /link holds no puzzle/],
  ]) {
    await open(author, given);
    assert.match(await problems(author), cause);
    assert.equal(await previewed(author), address);
  }
  await assertWellMade(author.page);
});

test('names and fills reach the painter, the preview and every output, through a reload', async () => {
  const author = await openBuilder();
  const picture = async () => readFileSync(await author.download('Download the PNG'));
  const usual = await picture();
  await author.type('Name in place of Blue', 'Ocean & sea');
  await pick(author, 'Teal', '#74b84c');
  await author.page.reload();

  const palette = 'Ocean & sea, , , #74b84c';
  assert.equal(await textOf(author.page, '[role=gridcell]'), 'O');
  assert.equal(
    await author.output('shortcode'),
    `[flood-it board="${await previewed(author)}" palette="${palette}"]`,
  );
  assert.equal((await setIn(author)).palette, palette);
  assert.match(await author.output('snippet'), /palette="Ocean &amp; sea, , , #74b84c"/);
  assert.match(await author.output('alt text'), /O = Ocean & sea/);
  assert.ok(!usual.equals(await picture()));
  for (const page of [
    author.page,
    await visit(await author.output('link')),
    await visit(pathToFileURL(await author.download('Download the page')).href),
  ])
    assert.match(await textOf(page, 'flood-it-5x5 >>> #color-0'), /Ocean & sea/);

  await author.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.match(await textOf(author.page, '.color-key'), /^O\s*Ocean & sea/);
  assert.ok(await author.page.$('#worksheet [fill="#dfefd6"]'), 'a pale tint of the new fill');
});

test('a name that a game would refuse stays in its field, and holds up the downloads', async () => {
  const author = await openBuilder();
  for (const [name, cause] of [
    ['gold', /Two colors are called “Gold”/],
    ['Red, dark', /cannot have , in it/],
  ]) {
    await author.type('Name in place of Blue', name);
    await author.press('Download the SCORM');
    assert.match(await textOf(author.page, '.problem.publish'), cause);
    assert.equal(await valueOf(author, 'Name in place of Blue'), name);
  }
  await author.press('Reset colors');
  assert.equal(await problems(author), '');
});
