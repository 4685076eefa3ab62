import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { marked } from 'marked';
import { parseBoard } from 'flood-it-5x5/engine';
import { pictureOf } from 'flood-it-5x5/picture';
import { openBuilder, paste } from '../support/author.js';
import { DEFAULT_ID } from '../support/boards.js';
import { fewestMoves } from '../support/reference.js';
import {
  assertInView,
  assertWellMade,
  highlightsDrawn,
  host,
  newPage,
  textOf,
  visit,
} from '../support/site.js';

const BOARD = DEFAULT_ID.split(',')[0];
const ATTRIBUTES = { board: BOARD, mode: 'diagram', moves: 'Coral, Blue, Gold', highlight: '7 13' };

async function clickTile({ page, drawn }, tile) {
  await page.click(`[data-tile="${tile}"]`);
  await drawn();
}

/** One move by a button, one by a tile and one by a key, and then two marks. */
async function makeFigure() {
  const author = await openBuilder();
  await author.press('Figure');
  await author.page.click('.plays > :nth-child(2)');
  await clickTile(author, 9);
  await author.page.keyboard.type('ggvt');
  await author.press('Take back');
  await author.press('Mark');
  for (const tile of [7, 24, 24, 12]) await clickTile(author, tile);
  for (const key of ['Space', 'ArrowRight', 'Space']) await author.page.keyboard.press(key);
  await author.drawn();
  return author;
}

test('the moves played and the tiles marked reach every output', async () => {
  const author = await makeFigure();
  await assertWellMade(author.page);
  assert.equal(
    await author.output('shortcode'),
    `[flood-it board="${BOARD}" mode="diagram" moves="Coral, Blue, Gold" highlight="7 13"]`,
  );
  const { svg, alt } = pictureOf(ATTRIBUTES);
  assert.equal(await author.output('alt text'), alt);
  assert.equal(readFileSync(await author.download('Download the SVG'), 'utf8'), svg);
  assert.equal(readFileSync(await author.download('Download the PNG')).readUInt32BE(20), 1120);

  for (const shownAs of ['diagram', 'replay']) {
    await author.choose('Shown as', shownAs);
    const page = await visit(host(await author.output('iframe')));
    const frame = await (await page.$('iframe')).contentFrame();
    await assertInView(frame, await frame.evaluate(() => innerHeight));
    assert.deepEqual(await highlightsDrawn(frame), [[7, 13]]);
    assert.equal((await frame.$$('flood-it-5x5 >>> button')).length, shownAs === 'replay' ? 2 : 0);
  }
});

test('in a Markdown post, the snippet is the element, and its picture with scripts off', async () => {
  const snippet = await (await makeFigure()).output('snippet');
  const url = host(marked(`Before.\n\n${snippet}\n\nAfter.`), { path: '/dist/figure-post.html' });
  const page = await visit(url);
  const picture = (page) =>
    page.$eval('img', (image) => [image.checkVisibility(), image.naturalWidth, image.alt]);
  assert.deepEqual(await highlightsDrawn(page), [[7, 13]]);
  assert.equal((await picture(page))[0], false);

  const bare = await newPage({ isSpoiled: true });
  await bare.setJavaScriptEnabled(false);
  await bare.goto(url);
  assert.deepEqual(await picture(bare), [true, 400, pictureOf(ATTRIBUTES).alt]);
});

test('a figure comes back from its bookmark and its link, and after a change of mind', async () => {
  const author = await makeFigure();
  await author.type('Name in place of Coral', 'Sea fan');
  const [shortcode, link] = [await author.output('shortcode'), await author.output('link')];
  assert.match(shortcode, /moves="Sea fan, Blue, Gold".* lang="en"/);
  assert.deepEqual(await highlightsDrawn(await visit(link)), [[7, 13]]);

  await author.page.bringToFront();
  await author.press('Puzzle');
  assert.doesNotMatch(await author.output('shortcode'), /moves|highlight/);
  await author.press('Figure');
  await author.reopen(author.page.url());
  assert.equal(await author.output('shortcode'), shortcode);

  const another = await openBuilder();
  await another.press('Open');
  await another.page.keyboard.sendCharacter(link);
  await another.page.keyboard.press('Enter');
  await another.drawn();
  assert.equal(await another.output('shortcode'), shortcode);
});

test('a replay opens after the chosen move, where its tiles are marked, and Open keeps that', async () => {
  const author = await openBuilder();
  await author.press('Open');
  await author.page.keyboard.sendCharacter('embed.html?mode=replay&step=1&highlight=2,10');
  await author.page.keyboard.press('Enter');
  await author.drawn();
  assert.equal(await textOf(author.page, '.tabs [aria-pressed=true]'), 'Moves');
  assert.match(
    await author.output('shortcode'),
    /mode="replay" moves="Coral, Blue,.*" step="1" highlight="2 10"/,
  );
  await author.choose('It opens', '2');
  await author.press('Mark');
  assert.equal(await author.page.$eval('[data-tile="0"]', ({ ariaLabel }) => ariaLabel), 'Blue');
  assert.match(await author.output('shortcode'), /step="2"/);
});

test('marks stay on their tiles as the board grows, and moves that no longer fit are left out', async () => {
  const author = await makeFigure();
  await author.type('Width', '6');
  assert.match(await author.output('shortcode'), /highlight="8 15"/);
  await paste(author, '121/202');
  assert.match(await author.output('shortcode'), /moves="Blue, Gold" highlight="5"/);
  assert.match(await textOf(author.page, '.lost-moves'), /leaves out 1 move that/);
  await author.press('Play an optimal route');
  assert.equal(
    await textOf(author.page, '.tally p'),
    `${fewestMoves(parseBoard('121/202'))} moves, 6 of 6 flooded`,
  );
});
