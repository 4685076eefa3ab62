// The builder never loses a design, and never shows another one than it gives out.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { difficultyOf, formatBoard, parseBoard, solve } from 'flood-it-5x5/engine';
import { seededBoard } from '../../dist/lib/engine/generate/seeded-board.js';
import { openBuilder, paste, previewed, problems, typeOnly, valueOf } from '../support/author.js';
import { LESSON_ROWS } from '../support/boards.js';
import { symbolsDrawn, textOf, visit } from '../support/site.js';

const LESSON_ID = '5x5:2020110101221201221010111,5';

async function withOwnBoard() {
  const author = await openBuilder();
  await paste(author, LESSON_ROWS);
  return author;
}

test('Enter in Width, Height or Colors does what Tab does', async () => {
  async function leaveEachBy(key) {
    const author = await withOwnBoard();
    const seen = [];
    for (const [name, text] of Object.entries({ Width: '4', Height: '6', Colors: '5' })) {
      await typeOnly(author, name, text);
      await author.page.keyboard.press(key);
      await author.drawn();
      const focused = await author.page.evaluate(
        () => document.activeElement.labels[0].textContent,
      );
      seen.push([await previewed(author), await valueOf(author, name), focused]);
    }
    return seen;
  }
  const byEnter = await leaveEachBy('Enter');
  assert.deepEqual(byEnter, await leaveEachBy('Tab'));
  assert.match(byEnter[2][0], /^4x6:202010102212/);
});

test('a row of one tile is counted in the singular', async () => {
  const author = await openBuilder();
  await paste(author, '012/1');
  assert.match(await problems(author), /Row 2 has 1 tile where/);
});

test('reordering and removing puzzles changes nobody’s boards, through a reload too', async () => {
  const author = await openBuilder();
  const boards = async () => (await author.output('snippet')).match(/board=".*?"/g);
  await author.press('Use the ready set');
  const [first, second, third, fourth, fifth] = await boards();
  await author.press('Puzzle 4');
  await author.press('Earlier');
  await author.press('Puzzle 1');
  await author.press('Remove');
  await author.page.reload();
  assert.deepEqual(await boards(), [second, fourth, third, fifth]);
  await author.press('Add a puzzle');
  assert.equal(new Set([first, ...(await boards())]).size, 6);
});

test('a ready set’s button and New boards each give new boards, which Undo takes back', async () => {
  const author = await openBuilder();
  await paste(author, LESSON_ROWS);
  await author.press('Set');
  await author.press('New boards');
  assert.match(await problems(author), /New boards is for puzzles with/);
  const sets = [];
  for (const button of ['Use the ready set', 'Use the ready set', 'New boards', 'Undo', 'Undo']) {
    await author.press(button);
    sets.push((await author.output('snippet')).match(/board=".*?"/g));
  }
  assert.equal(new Set(sets.slice(0, 3).flat()).size, 15);
  assert.deepEqual(sets.slice(3), [sets[1], sets[0]]);
});

test('an address that is cut short says that it is damaged, and is left as it is', async () => {
  const author = await openBuilder();
  await author.press('Use the ready set');
  const whole = author.page.url();
  const older = whole.replace('v=2&', '').replace(/(draw=\w+).*/, '$1');
  const cutAt = (address, text, more = 0) => address.slice(0, address.indexOf(text) + more);
  for (const cut of [
    cutAt(whole, '&drawn'),
    cutAt(whole, '&3.board'),
    cutAt(whole, '&draw=', 9),
    cutAt(older, '&3.board'),
    cutAt(older, '&draw=', 9),
  ]) {
    await author.reopen(cut);
    assert.match(await problems(author), /damaged: its end is missing/, cut);
    assert.equal(author.page.url(), cut);
  }
  await author.page.goto(older);
  await author.drawn();
  assert.equal(await problems(author), '');
});

test('a refusal ends with its cause, and the value that was typed is then taken', async () => {
  const author = await openBuilder();
  await author.press('Daily');
  await author.type('Width', '14');
  assert.match(await problems(author), /needs sides of 4 to 10/);
  await author.choose('Difficulty', '');
  assert.equal(await problems(author), '');
  assert.match(await author.output('snippet'), /size="14x5"/);
});

for (const [box, back = box] of [['Daily', 'Puzzle'], ['A different board for each learner']]) {
  test(`going to "${box}" and back leaves the design as it was, through a reload too`, async () => {
    const author = await withOwnBoard();
    const before = await author.output('snippet');
    await author.press(box);
    await author.type('Height', '7');
    assert.match(await previewed(author), /^5x7/);
    await author.page.reload();
    await author.type('Width', '14');
    await author.press(back);
    assert.deepEqual(
      [await problems(author), await valueOf(author, 'Width'), await valueOf(author, 'Difficulty')],
      ['', '5', ''],
    );
    assert.deepEqual(
      [await previewed(author), await author.output('snippet')],
      [LESSON_ID, before],
    );
  });
}

test('a daily’s streak can be turned off, and Undo of the daily leaves no setting behind', async () => {
  const author = await openBuilder();
  await author.press('Daily');
  await author.press('Undo');
  assert.equal(await valueOf(author, 'Keep a reader'), false);

  await author.press('Keep a reader');
  await author.press('Daily');
  await author.press('Keep a reader');
  await author.page.reload();
  assert.doesNotMatch(await author.output('snippet'), /persist/);
  await author.press('Puzzle');
  assert.match(await author.output('snippet'), /persist/);
});

test('extra moves typed while a pasted ID is being searched take the place of its limit', async () => {
  const author = await openBuilder();
  // The search cannot go on from one slice to the next until this is called.
  const letSearchGoOn = await author.page.evaluateHandle(() => {
    const { postMessage } = MessagePort.prototype;
    const held = [];
    MessagePort.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message));
    };
    return () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  await paste(author, formatBoard(seededBoard('slow', 24, 24, 6), 90));
  assert.equal(await valueOf(author, 'Extra moves'), '');
  await author.type('Extra moves', '3');
  assert.match(await textOf(author.page, '.verdict'), /Searching/);
  await letSearchGoOn.evaluate((goOn) => goOn());

  const limit = Number((await previewed(author)).split(',')[1]);
  const [shortest] = (await textOf(author.page, '.verdict')).match(/\d+/);
  assert.deepEqual([limit - shortest, await valueOf(author, 'Extra moves')], [3, '3']);
});

test('a drawn puzzle says that it takes Medium, and why it cannot take Any', async () => {
  const author = await openBuilder();
  await author.press('A different board for each learner');
  assert.match(await problems(author), /Difficulty is now Medium/);
  await author.choose('Difficulty', 'hard');
  await author.choose('Difficulty', '');
  assert.match(await problems(author), /needs Easy, Medium or Hard/);
  assert.equal(await valueOf(author, 'Difficulty'), 'hard');
});

test('shapes reach the painter, the preview and every output', async () => {
  const author = await withOwnBoard();
  const picture = async () => readFileSync(await author.download('Download the PNG'));
  const lettered = await picture();
  await author.choose('Symbols', 'shapes');
  await author.page.reload();
  await previewed(author);
  assert.equal((await author.page.$$('[role=gridcell] .shape')).length, 25);
  assert.deepEqual(await symbolsDrawn(author.page), ['shapes']);
  for (const name of ['snippet', 'shortcode', 'link', 'iframe'])
    assert.match(await author.output(name), /symbols="?shapes/);
  assert.ok(!lettered.equals(await picture()));

  for (const puzzles of [1, 2]) {
    const page = await visit(pathToFileURL(await author.download('Download the page')).href);
    await page.waitForSelector('flood-it-5x5 >>> [part~=tile]');
    assert.deepEqual(await symbolsDrawn(page), ['shapes'], `${puzzles} puzzles`);
    await author.press('Set');
  }
});

test('the gentle set has four different small easy boards, each with two extra moves', async () => {
  const author = await openBuilder();
  await author.press('Use the gentle set');
  const ids = (await author.output('snippet')).match(/\dx\d:\d+,\d+/g);
  assert.equal(new Set(ids).size, 4);
  for (const id of ids) {
    const board = parseBoard(id);
    assert.ok(board.tiles.length <= 25);
    assert.deepEqual(
      [difficultyOf(board), Number(id.split(',')[1])],
      ['easy', solve(board).moves.length + 2],
    );
  }
});

test('Undo takes back the last change, a setting too, and no change before it', async () => {
  const author = await openBuilder();
  await author.type('Extra moves', '2');
  await author.choose('Mode', 'practice');
  await author.type('Title', 'Week 1');
  const shown = () =>
    Promise.all(['Title', 'Mode', 'Extra moves'].map((name) => valueOf(author, name)));
  await author.press('Undo');
  assert.deepEqual(await shown(), ['', 'practice', '']);
  await author.press('Undo');
  assert.deepEqual(await shown(), ['', 'challenge', '2']);
});

test('refused extra moves hold up the downloads, until they are mended or no longer apply', async () => {
  const author = await openBuilder();
  await author.type('Extra moves', '2.5');
  await author.press('Download the SCORM zip');
  assert.match(await problems(author), /Mend this first: Extra moves must be/);
  await author.choose('Mode', 'practice');
  assert.equal(await problems(author), '');
  assert.match(await author.download('Download the SCORM zip'), /zip$/);
});

test('it says when a smaller size cuts tiles, and one Undo brings them back', async () => {
  const author = await withOwnBoard();
  await author.type('Width', '3');
  assert.match(await problems(author), /Tiles were cut/);
  await author.type('Width', '5');
  await author.press('Undo');
  assert.equal(await previewed(author), LESSON_ID);
});
