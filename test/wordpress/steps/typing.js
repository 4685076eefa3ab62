// Shortcodes as people type and paste them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stateOf, textOf } from '../../support/site.js';
import { attributesIn, author, each, page, paragraph, post, read, site } from '../blog.js';
import {
  blockAttributes,
  blockText,
  canvasOf,
  openSettings,
  paste,
  prePublishText,
  pressWith,
  previewIn,
  publish,
  setting,
  write,
} from '../editor.js';

const ROWS = ['0123', '1230', '2301', '3012'];
const BOARD = ROWS.join('/');
const DAILY = 'seed="daily" size="7x5" persist';

/** What was typed, and the same with straight quotes on one line. */
const MENDED = [
  ['[flood-it seed=“daily” size=“7x5” persist]', DAILY],
  ['[flood-it seed="daily” size="7x5" persist]', DAILY],
  ['[flood-it seed=„daily“ size=‘7x5’ persist]', DAILY],
  ['[flood-it mode=“diagram” moves=“C G B”]', 'mode="diagram" moves="C G B"'],
  [`[flood-it board=“${ROWS.join(' ')}”]`, `board="${ROWS.join(' ')}"`],
  ['[flood-it\nseed="daily" size="7x5"\npersist]', DAILY],
  ['[flood-it<br>seed="daily"<br>size="7x5"<br>persist<br>]', DAILY],
  ['[flood-it seed="daily" size="7x5"&nbsp;persist]', DAILY],
  ['[flood-it\u00a0seed="daily" size="7x5"\u00a0persist]', DAILY],
  [`[flood-it seed="it’s “big”" limit=30]`, `limit="30" seed='it’s “big”'`],
];

/** What was typed, the words that are named, and what readers get. */
const STRAY = [
  [`[flood-it bord="${BOARD}"]`, [`bord="${BOARD}"`], {}],
  ['[flood-it seed="a" colours="6"]', ['colours="6"'], { seed: 'a' }],
  ['[flood-it daily]', ['daily'], {}],
  ['[flood-it persist="ture"]', ['persist="ture"'], { persist: '' }],
  ['[flood-it mode="diagram" moves=C G B]', ['G', 'B'], { mode: 'diagram', moves: 'C' }],
  ['[flood-it seed=“daily]', ['seed=“daily'], { seed: '“daily' }],
];

/** A shortcode in the classic editor, in a paragraph and in a Shortcode block. */
const CONTAINERS = [
  (text) => text,
  paragraph,
  (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`,
];

const FROM_PLUGIN = ['id', 'style', 'storage-key', 'share-url'];

/** The attributes of each puzzle at an address, without those that the plugin adds. */
async function settingsAt(url) {
  await read(url);
  return (await attributesIn(page)).map((attributes) =>
    Object.fromEntries(Object.entries(attributes).filter(([name]) => !FROM_PLUGIN.includes(name))),
  );
}

/** For each puzzle, the words that its note names to the Author. */
async function wordsNamedAt(url) {
  return author.page.evaluate(async (url) => {
    const shown = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
    return [...shown.querySelectorAll('.wp-block-flood-it-5x5-puzzle')].map((puzzle) =>
      [...puzzle.querySelectorAll('[role=note] code')].map((code) => code.textContent),
    );
  }, url);
}

const straightSettings = async () =>
  settingsAt(await post(...MENDED.map(([, straight]) => `[flood-it ${straight}]`)));

test('curled quotes, line breaks and no-break spaces work as plain ones do', async () => {
  const expected = await straightSettings();
  assert.deepEqual(expected[0], { seed: 'daily', size: '7x5', persist: '' });
  assert.equal(expected.at(-1).seed, 'it’s “big”');
  for (const contain of CONTAINERS) {
    const url = await post(...MENDED.map(([typed]) => contain(typed)));
    assert.deepEqual(await settingsAt(url), expected);
    assert.deepEqual((await each('error')).filter(Boolean), []);
    assert.deepEqual((await wordsNamedAt(url)).flat(), []);
  }
});

test('a shortcode typed with Shift+Enter, or with rows pasted into it, works', async () => {
  const { keyboard } = author.page;
  await write(site, author.page, '[flood-it');
  for (const line of ['seed="daily"', 'persist]']) {
    await pressWith(author.page, 'Shift', 'Enter');
    await keyboard.type(line);
  }
  await keyboard.press('Enter');
  await keyboard.type('[flood-it board="');
  await paste(author.page, ROWS.join('\n'));
  await keyboard.type('"]');
  const [daily] = await settingsAt(await publish(author.page));
  assert.deepEqual(daily, { seed: 'daily', persist: '' });
  assert.deepEqual((await each('state'))[1].tiles, [...ROWS.join('')].map(Number));
});

test('rows that became paragraphs of their own work', async () => {
  await read(await post(...['[flood-it board="', ...ROWS, '"]'].map(paragraph)));
  assert.deepEqual((await stateOf(page)).tiles, [...ROWS.join('')].map(Number));
});

test('a word that is not understood is named only to those who can edit the post', async () => {
  const url = await post(...STRAY.map(([typed]) => typed));
  assert.deepEqual(
    await wordsNamedAt(url),
    STRAY.map(([, words]) => words),
  );
  assert.deepEqual(
    await settingsAt(url),
    STRAY.map(([, , settings]) => settings),
  );
  assert.doesNotMatch(await textOf(page, '.entry-content'), /understand/);

  const another = site.run(`echo get_permalink(wp_insert_post([
    'post_author' => get_user_by('login', 'administrator')->ID,
    'post_status' => 'publish',
    'post_content' => '[flood-it daily]',
  ]));`);
  assert.deepEqual(await wordsNamedAt(another), [[]]);
});

test('a pasted shortcode becomes the block, and publishes the same puzzle', async () => {
  const expected = await straightSettings();
  await write(site, author.page, '');
  for (const [typed] of MENDED) {
    await paste(author.page, typed.replaceAll('<br>', '\n').replace('&nbsp;', '\u00a0'));
    await author.page.keyboard.press('Enter');
  }
  const canvas = await canvasOf(author.page);
  assert.equal((await canvas.$$('[data-type="flood-it-5x5/puzzle"]')).length, MENDED.length);
  assert.deepEqual(await settingsAt(await publish(author.page)), expected);
});

test('the block shows what is wrong with a pasted shortcode, and lets it be corrected', async () => {
  const { page } = author;
  await write(site, page, '');
  await paste(page, `[flood-it board="${BOARD}" limit="x" colours="6"]`);
  await previewIn(page);
  assert.match(await blockText(page), /did not understand colours="6"/);
  assert.match(await prePublishText(page), /limit.*did not understand colours="6"/);

  await openSettings(page);
  await (await setting(page, 'Move limit')).click({ count: 3 });
  await page.keyboard.type('9');
  const canvas = await canvasOf(page);
  await canvas.locator('[data-type="flood-it-5x5/puzzle"] .components-notice__dismiss').click();
  assert.deepEqual(await blockAttributes(page), { board: BOARD, limit: '9' });
  assert.doesNotMatch(await prePublishText(page), /Flood-It/);
});

test('a typed shortcode is tried out before publishing, in a paragraph or a Shortcode block', async () => {
  const { page } = author;
  await write(site, page, 'Write [[flood-it size="7"]] to get [flood-it seed="a" size="4"]');
  assert.doesNotMatch(await prePublishText(page), /Flood-It/);

  await write(site, page, 'Try [flood-it seed="a" difficulty="hardd"]');
  await page.keyboard.press('Enter');
  await page.keyboard.type('/shortcode');
  await page.locator('.components-autocomplete__result::-p-text(Shortcode)').click();
  await (
    await canvasOf(page)
  )
    .locator('[data-type="core/shortcode"] textarea')
    .fill('[flood-it persist="ture"]');
  const text = await prePublishText(page, 'not "hardd"');
  assert.match(text, /shortcode has an error.*difficulty must be easy, medium or hard/);
  assert.match(text, /did not understand persist="ture"/);
});
