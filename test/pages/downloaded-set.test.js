// A set as a web page, which keeps its progress in the reader's browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openBuilder } from '../support/author.js';
import { DEFAULT_ID, LESSON_ROWS, WIN } from '../support/boards.js';
import {
  agreeTo,
  holdSlices,
  notice,
  prepared,
  turnTo,
  useReadySet,
  win,
  wonIn,
} from '../support/course.js';
import {
  assertInView,
  assertWellMade,
  clickRoute,
  newPage,
  server,
  stateOf,
  textOf,
  visit,
  winBy,
} from '../support/site.js';

const PAIR = `board=${DEFAULT_ID}&2.board=${LESSON_ROWS}`;
/** What release da1259c stored for that pair at /pair.html, with the first one won. */
const OLDER = {
  'flood-it-5x5:["/pair.html","h70fr"]':
    '2|set|50|1|fsjw,1,19,2;2id0w,0,7,1|10231023;|1010231023;01021|.',
};

const upload = async (author, path) =>
  server.add(path, readFileSync(await author.download('Download the page')));
const designed = (settings) => openBuilder(`${server.origin}/dist/builder.html#${settings}`);

let pairUrl;
const pair = async () => (pairUrl ??= await upload(await designed(PAIR), '/pair.html'));

async function open(page, url) {
  await page.goto(url);
  await prepared(page);
  return page;
}

test('it plays the builder’s own draw, and keeps it through edits, a new title and another path', async () => {
  const author = await openBuilder();
  await useReadySet(author);
  const sample = (await stateOf(author.page)).puzzle;
  const page = await visit(await upload(author, '/set.html'), { width: 390, height: 664 });
  await prepared(page);
  await assertInView(page, 664);
  assert.deepEqual([(await stateOf(page)).puzzle, await notice(page)], [sample, '']);
  await win(page);
  await page.reload();
  await prepared(page);
  assert.equal(await textOf(page, '#record'), '1 of 5 won. Choose your next puzzle.');

  await author.type('Extra moves', '2');
  await author.press('Puzzle 2');
  await author.press('Earlier');
  await author.type('Title', 'Week 2');
  await open(page, await upload(author, '/moved/week-2.html'));
  assert.deepEqual(await wonIn(page), [2]);
  await assertWellMade(page);
});

test('an older address with fixed boards is the same set each time, and another set is not', async () => {
  const page = await open(await newPage(), await pair());
  await win(page);
  const again = await designed(PAIR);
  await again.press('Add a puzzle');
  assert.deepEqual(await wonIn(await open(page, await upload(again, '/again.html'))), [1]);
  const other = await designed(`${PAIR}&3.board=012/120`);
  assert.deepEqual(await wonIn(await open(page, await upload(other, '/other.html'))), []);
});

test('Start over asks first, holds in another tab, and does not bring an older record back', async () => {
  const page = await open(await newPage(), await pair());
  await page.evaluate((older) => void Object.assign(localStorage, older), OLDER);
  await open(page, await pair());
  const tab = await open(await page.browserContext().newPage(), await pair());
  await page.bringToFront();
  await page.click('#start-over');
  await page.keyboard.press('Enter');
  assert.deepEqual(await wonIn(page), [1]);

  await agreeTo(page, '#start-over');
  assert.deepEqual([await wonIn(page), (await stateOf(page)).history], [[], []]);
  await tab.bringToFront();
  await tab.waitForSelector('nav .won', { hidden: true });
  await clickRoute(tab, '0');
  assert.deepEqual(await wonIn(await open(tab, await pair())), []);
  const stored = await tab.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(stored, { ...stored, ...OLDER });
});

test('Start over spares a page that was made from the same design with new boards', async () => {
  const author = await openBuilder();
  await useReadySet(author);
  const firstWeek = await upload(author, '/first.html');
  await author.press('New boards');
  const page = await open(await newPage(), firstWeek);
  await win(page);
  await win(await open(page, await upload(author, '/second.html')));
  await agreeTo(page, '#start-over');
  assert.deepEqual([await wonIn(page), await wonIn(await open(page, firstWeek))], [[], [1]]);
});

test('it says when storage is full or blocked, and plays on', async () => {
  const refusals = {
    full: () => (Storage.prototype.setItem = () => null.full),
    blocked: () => Object.defineProperty(window, 'localStorage', { get: () => null.blocked }),
  };
  for (const [cause, refuse] of Object.entries(refusals)) {
    const page = await newPage();
    await page.evaluateOnNewDocument(refuse);
    await open(page, await pair());
    assert.equal((await notice(page)) !== '', cause === 'blocked');
    await winBy(page, WIN);
    assert.deepEqual(
      [await notice(page), await wonIn(page)],
      ['This browser is not saving your progress.', [1]],
    );
  }
});

test('before every puzzle is drawn it shows the stored run, and keeps a win', async () => {
  const author = await designed(`draw=pinned&${PAIR}&2.drawn=true`);
  const url = await upload(author, '/slow.html');
  const page = await open(await newPage(), url);
  await turnTo(page, 2);
  await win(page);
  await turnTo(page, 1);
  await clickRoute(page, WIN.slice(0, 3));

  const { identifier } = await page.evaluateOnNewDocument(holdSlices);
  await page.reload();
  await page.waitForSelector('main[aria-busy=false]');
  await winBy(page, WIN.slice(3));
  assert.equal(await textOf(page, '#record'), 'Preparing your puzzles…');
  await page.removeScriptToEvaluateOnNewDocument(identifier);
  assert.deepEqual(await wonIn(await open(page, url)), [1, 2]);
});
