// The builder searches on when asked, and gives out what it finds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { formatBoard, generateBoard, playRoute, solve } from 'flood-it-5x5/engine';
import { shortHash } from '../../dist/lib/engine/saved/short-hash.js';
import { openBuilder, previewed, problems } from '../support/author.js';
import { assertWellMade, server, stateOf, textOf, visit } from '../support/site.js';

/** Few boards have a shorter route than the default budget finds. A new solver may need another. */
const board = generateBoard('long 13', { width: 32, height: 32, colors: 5 });
const first = solve(board);
const FIRST_LIMIT = first.moves.length;
const FIRST_ID = formatBoard(board, FIRST_LIMIT);
/** Its longer search outlasts any test. */
const HARDEST = generateBoard('long', { width: 32, height: 32, colors: 10 });

const addressOf = (board) =>
  `${server.origin}/dist/builder.html#${new URLSearchParams({ board: formatBoard(board) })}`;
const verdictOf = ({ page }) => textOf(page, '.verdict');
const focusOf = ({ page }) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
const isOffered = async ({ page }) => (await page.$('.verdict-card button')) !== null;

/** Where on the page each control is that the search must leave in place. */
const placesIn = ({ page }) =>
  page.$$eval('.verdict-card, .brushes, input', (controls) =>
    controls.map((control) => Math.round(control.getBoundingClientRect().top + scrollY)),
  );

async function openSolved(address) {
  const author = await openBuilder(address);
  await previewed(author);
  return author;
}

async function searchToTheEnd(author) {
  await author.press('Search longer');
  await author.page.waitForSelector('.verdict-card button', { hidden: true, timeout: 0 });
}

// The search is slow, so the tests share what the first of them has found.
let searchedAddress, longer, LIMIT, ID;

function noteFinding({ page }) {
  searchedAddress = page.url();
  const [route, bound] = new URLSearchParams(searchedAddress.split('#')[1])
    .get('searched')
    .split('.');
  longer = { moves: Array.from(route, Number), proven: route.length === Number(bound) };
  LIMIT = route.length;
  ID = formatBoard(board, LIMIT);
  assert.ok(LIMIT < FIRST_LIMIT && playRoute(board, longer.moves).flooded);
}

async function openSearched() {
  if (!searchedAddress) {
    const author = await openSolved(addressOf(board));
    await searchToTheEnd(author);
    noteFinding(author);
  }
  return openSolved(searchedAddress);
}

async function paintLastTile(author, { tiles }) {
  await (await author.page.$$('.brushes label'))[tiles.at(-1) ? 0 : 1].click();
  await author.page.click(`[data-tile="${tiles.length - 1}"]`);
  await author.drawn();
}

test('a shorter route lowers the limit in plain view, moves nothing, and outlasts a reload', async () => {
  const author = await openSolved(addressOf(board));
  assert.equal(await previewed(author), FIRST_ID);
  const places = await placesIn(author);
  await searchToTheEnd(author);
  noteFinding(author);

  const verdict = await verdictOf(author);
  assert.match(verdict, new RegExp(`cut the limit from ${FIRST_LIMIT} to ${LIMIT} moves`));
  assert.equal(verdict.includes('proven'), longer.proven);
  assert.equal(await previewed(author), ID);
  assert.equal(await focusOf(author), 'Shortest route');
  assert.deepEqual(await placesIn(author), places);

  await author.page.reload();
  assert.deepEqual([await previewed(author), await verdictOf(author)], [ID, verdict]);
  await assertWellMade(author.page, { within: '.verdict-card' });
});

test('every output has the lower limit', async () => {
  const author = await openSearched();
  for (const name of ['snippet', 'shortcode', 'link', 'iframe']) {
    const output = await author.output(name);
    assert.ok(output.includes(ID) || output.includes(encodeURIComponent(ID)), name);
  }
  assert.match(await author.output('alt text'), new RegExp(`\\b${LIMIT} moves`));
  const zip = unzipSync(readFileSync(await author.download('Download the SCORM')));
  assert.ok(strFromU8(zip['index.html']).includes(ID));

  await author.page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await author.press('Print the worksheet');
  await author.page.waitForFunction('window.hasPrinted');
  const count = (selector) => author.page.$$eval(`#worksheet ${selector}`, (all) => all.length);
  assert.deepEqual([await count('.boxes > *'), await count('.route .move')], [LIMIT, LIMIT]);
});

test('the downloaded page takes the lower limit', async () => {
  const author = await openSearched();
  const page = await visit(pathToFileURL(await author.download('Download the page')).href);
  assert.equal((await stateOf(page)).puzzle, ID);
});

test('the author is told that the game may doubt the limit, until extra moves make up for it', async () => {
  const author = await openSearched();
  await author.goTo('paper');
  const news = () => textOf(author.page, '.long-search-news');
  assert.match(await news(), /may tell readers/);
  await author.type('Extra moves', String(FIRST_LIMIT - LIMIT));
  assert.equal(await previewed(author), FIRST_ID);
  assert.doesNotMatch(await news(), /may tell readers/);
});

test('painting drops the result, and Undo restores it', async () => {
  const author = await openSearched();
  await paintLastTile(author, board);
  await previewed(author);
  assert.doesNotMatch(await verdictOf(author), /cut the limit/);
  assert.ok(!author.page.url().includes(longer.moves.join('')));
  await author.press('Undo');
  assert.deepEqual([await previewed(author), author.page.url()], [ID, searchedAddress]);
});

test('a daily has no longer search, and going back brings the result back, through a reload too', async () => {
  const author = await openSearched();
  await author.press('Daily');
  await author.page.reload();
  await previewed(author);
  assert.equal(await isOffered(author), false);
  await author.press('Puzzle');
  assert.equal(await previewed(author), ID);
});

test('an address with no result, or a damaged one, opens with the first limit', async () => {
  const author = await openSearched();
  const damaged = searchedAddress.replace(/searched=\d/, 'searched=');
  for (const address of [damaged, searchedAddress, addressOf(board)]) {
    await author.page.goto(address);
    await author.drawn();
    const isIntact = address === searchedAddress;
    assert.deepEqual(
      [await previewed(author), await isOffered(author), await problems(author)],
      [isIntact ? ID : FIRST_ID, !isIntact, ''],
    );
  }
});

test('an address keeps the limit that its own search gave, which today’s would not', async () => {
  if (!longer) await openSearched();
  const author = await openSolved(addressOf(board));
  const address = new URL(author.page.url());
  const fragment = new URLSearchParams(address.hash.slice(1));
  assert.ok(fragment.get('searched').startsWith(`${first.moves.join('')}.${first.lowerBound}.`));

  // As if another solver had found this route in its first search.
  const facts = `${longer.moves.join('')}.${first.lowerBound}..`;
  fragment.set('searched', `${facts}.${shortHash(`${formatBoard(board)}.${facts}`)}`);
  address.hash = fragment;
  const later = await openSolved(address.href);
  assert.deepEqual([await previewed(later), await isOffered(later)], [ID, true]);
});

test('a search shows its progress, lets the author publish, and can be stopped', async () => {
  const author = await openSolved(addressOf(HARDEST));
  const [verdict, snippet] = [await verdictOf(author), await author.output('snippet')];
  const address = author.page.url();
  await author.press('Search longer');
  assert.equal(await focusOf(author), 'Stop searching');
  await author.page.waitForFunction(
    () => document.querySelector('.verdict-card progress:not([hidden])').value > 0,
  );
  assert.equal(await author.output('snippet'), snippet);

  await author.press('Stop searching');
  assert.deepEqual([await verdictOf(author), await focusOf(author)], [verdict, 'Search longer']);
  assert.equal(author.page.url(), address);
});

test('painting ends a search', async () => {
  const author = await openSolved(addressOf(HARDEST));
  await author.press('Search longer');
  await paintLastTile(author, HARDEST);
  await author.press('Undo');
  await previewed(author);
  assert.equal(await textOf(author.page, '.verdict-card button'), 'Search longer');
});

test('a proven board is offered no longer search', async () => {
  const author = await openSolved();
  assert.match(await verdictOf(author), /proven/);
  assert.equal(await isOffered(author), false);
});
