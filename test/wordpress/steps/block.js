// The block in the editor.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LESSON_ROWS } from '../../support/boards.js';
import { highlightsDrawn, stateOf, symbolsDrawn, textOf } from '../../support/site.js';
import {
  attributesIn,
  author,
  each,
  keepPictures,
  LESSON_ID,
  page,
  post,
  read,
  reader,
  site,
} from '../blog.js';
import {
  addBlock,
  blockAttributes,
  blockText,
  canvasOf,
  prePublishText,
  publish,
  setting,
} from '../editor.js';

async function resize(page, size) {
  await page.locator('input[type=number][aria-label=Size]').click({ count: 3 });
  await page.keyboard.type(size);
  const isDrawn = (size) => String(document.querySelector('flood-it-5x5').size) === size;
  await (await canvasOf(page)).waitForFunction(isDrawn, {}, size);
}

test('the preview follows the settings, and saves no run', async () => {
  const { page } = author;
  const previewed = async () => (await attributesIn(await canvasOf(page)))[0];
  await addBlock(site, page);
  await keepPictures(page, 'editor');
  assert.equal(
    await (
      await canvasOf(page)
    ).$eval('flood-it-5x5', (game) => [0, 1].some((color) => game.play(color))),
    true,
  );
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /flood-it/);

  await (await setting(page, 'Difficulty')).select('hard');
  await resize(page, '3');
  assert.deepEqual(await previewed(), { seed: 'daily', size: '3', colors: '4' });
  await resize(page, '10');
  assert.equal((await previewed()).difficulty, 'hard');

  await (await setting(page, 'Mode')).select('diagram');
  assert.deepEqual(await previewed(), { mode: 'diagram' }, 'a figure is not of a daily board');
  await (await setting(page, 'Mode')).select('challenge');
  await (await setting(page, 'Puzzle')).select('daily');
  await (await setting(page, 'Puzzle')).select('board');
  await (await setting(page, 'Board or game ID')).type(LESSON_ROWS.replaceAll('/', '\n'));
  assert.equal((await stateOf(await canvasOf(page))).puzzle, LESSON_ID);
  await (await setting(page, 'Mode')).select('replay');
  await (await setting(page, 'Moves')).type('optimal');
  const shown = await previewed();
  assert.deepEqual([shown.mode, shown.moves], ['replay', 'optimal']);

  await read(await publish(page));
  const [{ board, mode, moves }] = await attributesIn(reader.page);
  assert.deepEqual({ board, mode, moves }, shown);
});

test('the preview also draws where the editor uses a frame', async () => {
  const { page } = author;
  await page.locator('[aria-label="Close panel"]').click();
  await (await setting(page, 'Mode')).select('challenge');
  await page
    .locator('.block-editor-post-preview__button-toggle, .editor-preview-dropdown__toggle')
    .click();
  await page.locator('[role^=menuitem]::-p-text(Tablet)').click();
  const frame = await (await page.waitForSelector('iframe[name=editor-canvas]')).contentFrame();
  await frame.waitForFunction(() => document.querySelector('flood-it-5x5')?.state);
  assert.equal((await stateOf(frame)).puzzle, LESSON_ID);
});

test('the shortcode and the block take symbols, which leave a puzzle its id', async () => {
  await addBlock(site, author.page);
  await (await setting(author.page, 'Symbols')).select('shapes');
  assert.deepEqual(await symbolsDrawn(await canvasOf(author.page)), ['shapes']);
  await read(await publish(author.page));
  assert.deepEqual(await symbolsDrawn(page), ['shapes']);

  await read(await post('[flood-it seed="a"]', '[flood-it seed="a" symbols="shapes"]'));
  assert.deepEqual(await symbolsDrawn(page), ['letters', 'shapes']);
  const [lettered, shaped] = await each('id');
  assert.equal(shaped, `${lettered}-2`);
});

test('another Puzzle or Mode, and then the first again, keeps the author’s work', async () => {
  const { page } = author;
  const choose = async (label, value) => (await setting(page, label)).select(value);
  await addBlock(site, page);
  await resize(page, '7');
  await choose('Difficulty', 'hard');
  await (await setting(page, 'Keep each reader’s progress')).click();
  const daily = { seed: 'daily', size: 7, colors: 4, difficulty: 'hard', persist: false };
  assert.deepEqual(await blockAttributes(page), daily);

  await choose('Mode', 'diagram');
  await choose('Mode', 'replay');
  await choose('Mode', 'challenge');
  assert.deepEqual(await blockAttributes(page), { ...daily, mode: 'challenge' });

  await choose('Puzzle', 'board');
  assert.match(await blockText(page), /this is the default board/);
  await (await setting(page, 'Board or game ID')).type(LESSON_ROWS);
  assert.doesNotMatch(await blockText(page), /default board/);
  await choose('Puzzle', 'daily');
  assert.deepEqual(await blockAttributes(page), { ...daily, mode: 'challenge' });
  await choose('Puzzle', 'board');
  assert.equal((await stateOf(await canvasOf(page))).puzzle, LESSON_ID);
});

test('a board typed for a figure stays when the figure becomes a game', async () => {
  const { page } = author;
  await addBlock(site, page);
  await (await setting(page, 'Mode')).select('diagram');
  await (await setting(page, 'Board or game ID')).type(LESSON_ROWS);
  await (await setting(page, 'Mode')).select('challenge');
  assert.equal((await stateOf(await canvasOf(page))).puzzle, LESSON_ID);
});

test('a figure takes a highlight and an opening step', async () => {
  await addBlock(site, author.page);
  await (await setting(author.page, 'Mode')).select('replay');
  await (await setting(author.page, 'Moves')).type('C B G');
  await (await setting(author.page, 'Opening step')).type('2');
  await (await setting(author.page, 'Highlight')).type('0 7');
  assert.match(
    await textOf(author.page, '.block-editor-block-inspector'),
    /ids, which count from 0/,
  );
  const canvas = await canvasOf(author.page);
  assert.deepEqual(await highlightsDrawn(canvas), [[0, 7]]);
  assert.equal(await canvas.$eval('flood-it-5x5', (game) => game.step), 2);

  await read(await publish(author.page));
  assert.deepEqual([await each('step'), await highlightsDrawn(page)], [[2], [[0, 7]]]);
});

test('the pre-publish panel warns of a block’s error until it is corrected', async () => {
  const { page } = author;
  await addBlock(site, page);
  await (await setting(page, 'Puzzle')).select('board');
  await (await setting(page, 'Board or game ID')).type('012/12');
  const error = await (await canvasOf(page)).$eval('flood-it-5x5', (game) => game.error);
  const warned = await prePublishText(page);
  assert.ok(warned.includes(`A Flood-It block shows an error${error}`), warned);

  await (await setting(page, 'Board or game ID')).focus();
  await page.keyboard.press('End');
  await page.keyboard.type('0');
  assert.doesNotMatch(await prePublishText(page), /Flood-It/);
});

test('the Palette panel renames and recolors the board’s colors', async () => {
  await addBlock(site, author.page);
  await author.page.locator('.components-panel__body-toggle::-p-text(Palette)').click();
  assert.equal((await author.page.$$('.flood-it-5x5-color')).length, 4);
  // No test can drive the system's color picker. React hears only of a value that is set past its own setter.
  await author.page.$eval('[aria-label="Fill for Coral"]', (picker) => {
    Reflect.set(HTMLInputElement.prototype, 'value', '#8fe0c0', picker);
    picker.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await (await setting(author.page, 'Name for Coral')).type('Sea, mint');
  await keepPictures(author.page, 'palette');
  assert.equal((await blockAttributes(author.page)).palette, ', Sea mint #8fe0c0');
  await read(await publish(author.page));
  assert.match(await textOf(page, 'flood-it-5x5 >>> [part=palette]'), /Sea mint/);
});
