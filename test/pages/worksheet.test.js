import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateBoard, parseBoard, solve } from 'flood-it-5x5/engine';
import { openBuilder } from '../support/author.js';
import { attend, publish, turnTo, useReadySet } from '../support/course.js';
import { printed } from '../support/pdf.js';
import { floodAll, isFlooded } from '../support/reference.js';
import { server, stateOf, textOf } from '../support/site.js';

const PAPERS = ['A4', 'Letter'];
const LETTERS = 'BCGTVLPNWS';
/** A hundred of the widest letters, in words that wrap badly. */
const LONG_TITLE = `${'W'.repeat(24)} `.repeat(4).trim() + 'W';
const CLASSIC = parseBoard('01231/11320/20231/32102/13023');

const lettersOf = ({ tiles }) => tiles.map((color) => LETTERS[color]).join('');
const colorsOf = (letters) => [...letters].map((letter) => LETTERS.indexOf(letter));
const boardOf = (width, height, colors) => generateBoard('paper', { width, height, colors });

/** The builder at the address of these boards, with any other of its parameters. */
function openWith(boards, parameters = {}) {
  const fragment = new URLSearchParams(parameters);
  boards.forEach(({ width, height, tiles }, at) =>
    fragment.set(`${at ? `${at + 1}.` : ''}board`, `${width}x${height}:${tiles.join('')}`),
  );
  return openBuilder(`${server.origin}/dist/builder.html#${fragment}`);
}

/** Presses the button, and waits until it asks the browser to print. */
async function pressPrint({ page, press }) {
  await page.evaluate(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  });
  await press('Print the worksheet');
  await page.waitForFunction('window.prints === 1');
}

async function printByButton(author, paper) {
  await pressPrint(author);
  return printed(author.page, paper);
}

const boxCounts = (page) =>
  page.$$eval('#worksheet .boxes', (all) => all.map(({ children }) => children.length));

/** What a page of questions says of each: its limit, and its tiles' letters. */
const questionsOn = ({ text }) =>
  [...text.matchAll(/Puzzle\d+Atmost(\d+)moves?((?:[A-Z](?![a-z]))*)/g)].map(
    ([, limit, letters]) => [Number(limit), letters],
  );

const routesOn = ({ text }) => questionsOn({ text }).map(([, letters]) => colorsOf(letters));

test('the worksheet has a learner’s own boards, a box for each move, and a key that wins', async () => {
  let author;
  const url = await publish(async (opened) => {
    author = opened;
    await useReadySet(author);
    await author.type('Title', '<img src=x> & "Week 1"');
  });
  const frame = (await attend(url, { learner: 'a1' })).frame();
  const puzzles = [];
  for (let number = 1; number <= 5; number++) {
    await turnTo(frame, number);
    const { puzzle } = await stateOf(frame);
    puzzles.push({ board: parseBoard(puzzle), limit: Number(puzzle.split(',')[1]) });
  }

  await author.type('Learner ID', ' a1 ');
  const [questions, key] = await printByButton(author);
  assert.ok(questions.text.startsWith('<imgsrc=x>&"Week1"Name:ID:a1Make'), questions.text);
  assert.deepEqual(
    questionsOn(questions),
    puzzles.map(({ board, limit }) => [limit, lettersOf(board)]),
  );
  assert.deepEqual(
    await boxCounts(author.page),
    puzzles.map(({ limit }) => limit),
  );

  assert.match(key.text, /^Key:<img.*ID:a1/);
  assert.deepEqual(
    routesOn(key).map((route, at) => [route.length, isFlooded(floodAll(puzzles[at].board, route))]),
    puzzles.map(({ limit }) => [limit, true]),
  );
});

test('the ready set’s questions take one page of either paper, in any language, under any title', async () => {
  const author = await openWith([CLASSIC], { title: LONG_TITLE });
  await useReadySet(author);
  await author.type('Learner ID', 'a.learner.with.a.long.address@'.repeat(4));
  const fifths = { en: 'Puzzle5', es: 'Tablero5', fr: 'Grille5', de: 'Rätsel5' };
  for (const [language, fifth] of Object.entries(fifths)) {
    await author.choose('Language', language);
    for (const paper of PAPERS) {
      const pages = await printByButton(author, paper);
      assert.deepEqual(
        pages.map(({ text }) => text.includes(fifth)),
        [true, true],
        `${language}, ${paper}`,
      );
    }
  }
});

/** Each has its boards, and the first one's extra moves. */
const SETS = {
  'mixed sizes': [[boardOf(5, 5, 4), boardOf(12, 12, 4), boardOf(14, 14, 4)], 0],
  'the largest board, with the largest limit': [[boardOf(32, 32, 10)], 999],
  'a small board, with the largest limit': [[CLASSIC, boardOf(3, 3, 3)], 999],
  'ten boards of odd proportions': [
    [2, 32, 9, 4, 15, 6, 20, 3, 10, 32].map((width, at) =>
      boardOf(width, [32, 2, 24, 4, 15, 6, 5, 2, 10, 32][at], 3),
    ),
    20,
  ],
};

for (const [name, [boards, slack]] of Object.entries(SETS)) {
  test(`every page has whole puzzles, in type of 8 points or more: ${name}`, async () => {
    const author = await openWith(boards, { title: LONG_TITLE, slack });
    for (const paper of PAPERS) {
      const pages = await printByButton(author, paper);
      const keyStart = pages.findIndex(({ text }) => text.startsWith('Key:'));
      assert.ok(
        pages.every((page) => questionsOn(page).length > 0),
        `no page of ${paper} is without a puzzle`,
      );
      assert.deepEqual(
        pages.slice(0, keyStart).flatMap((page) => questionsOn(page).map(([, letters]) => letters)),
        boards.map(lettersOf),
      );
      assert.deepEqual(
        pages
          .slice(keyStart)
          .flatMap(routesOn)
          .map((route, at) => isFlooded(floodAll(boards[at], route))),
        boards.map(() => true),
      );
      const smallest = Math.min(...pages.map((page) => page.smallest));
      assert.ok(smallest >= 8, `${smallest} points on ${paper}`);
    }
  });
}

test('the largest board shares its page with the tallest heading', async () => {
  const board = boardOf(32, 32, 10);
  const parameters = { title: LONG_TITLE, slack: 999, lang: 'fr', symbols: 'shapes' };
  const pages = await printByButton(await openWith([board], parameters), 'Letter');
  assert.equal(pages.length, 2);
  assert.match(pages[0].text, /Argent.*Grille1.*autrefeuille\.$/);
});

test('with shapes, the tiles and the answers have the color key’s shapes, and a letter for each', async () => {
  const board = { width: 5, height: 3, tiles: [...'012345678903175'].map(Number) };
  const author = await openWith([board], { symbols: 'shapes' });
  const [questions, key] = await printByButton(author);
  assert.match(questions.text, /Drawtheshape.*BBlueCCoral.*SSilverPuzzle1Atmost\d+moves$/);
  const [route] = routesOn(key);
  assert.ok(isFlooded(floodAll(board, route)));

  await author.page.emulateMediaType('print');
  /** The polygon that each tile of these drawings shows. */
  const shapesOf = (selector) =>
    author.page.$$eval(`#worksheet ${selector} use`, (uses) =>
      uses.map(
        (use) =>
          use.getBBox().width && document.querySelector(use.href.baseVal).getAttribute('points'),
      ),
    );
  const shapes = await shapesOf('.color-key');
  const colorsIn = async (selector) =>
    (await shapesOf(selector)).map((each) => shapes.indexOf(each));
  assert.deepEqual([await colorsIn('.question'), await colorsIn('.answer')], [board.tiles, route]);
});

test('a limit with more moves than a page has boxes is printed, with what to do', async () => {
  const author = await openWith([CLASSIC], { slack: 492 });
  const [{ text }] = await printByButton(author);
  assert.match(text, /Atmost500moves.*Ifyourunoutofboxes/);
  assert.deepEqual(await boxCounts(author.page), [88]);
});

test('the browser’s own Print gives the design as it stands, and nothing of the builder', async () => {
  const author = await openWith([CLASSIC], { title: 'First' });
  await pressPrint(author);
  assert.match((await printed(author.page))[0].text, /^FirstName:/);

  await author.type('Title', 'Second');
  await author.type('Extra moves', '2');
  const pages = await printed(author.page);
  assert.deepEqual(
    pages.map(({ text }) => /^SecondName:|^Key:Second/.test(text)),
    [true, true],
  );
  assert.ok(pages[0].text.endsWith(`Puzzle1Atmost10moves${lettersOf(CLASSIC)}`));
  assert.ok(pages[1].text.endsWith('8moves'));
});

test('a design that is not ready prints the reason, and no earlier sheet', async () => {
  const author = await openWith([CLASSIC]);
  const { page } = author;
  const texts = async () => (await printed(page)).map(({ text }) => text).join('|');
  assert.match((await printByButton(author))[0].text, /Puzzle1/);

  await author.type('Width', '99');
  assert.match(await texts(), /^TheworksheetisnotreadyAfieldholds[^|]*printagain\.$/);
  await author.type('Width', '5');
  assert.match(await texts(), /Puzzle1.*\|Key:/);

  await page.evaluate(() => (location.hash = 'board=2x2:0000'));
  await author.drawn();
  assert.match(await texts(), /^TheworksheetisnotreadyAboardhasonlyonecolor[^|]*printagain\.$/);

  // A search goes on by messages to itself. Without them it stays unfinished.
  await page.evaluate(
    (tiles) => {
      MessagePort.prototype.postMessage = () => {};
      location.hash = `board=14x14:${tiles}`;
    },
    boardOf(14, 14, 10).tiles.join(''),
  );
  await author.drawn();
  assert.match(await texts(), /^Theworksheetisnotready[^|]*stillsearching[^|]*printagain\.$/);
});

test('a learner’s ID counts only while its field is shown', async () => {
  const author = await openWith([CLASSIC, CLASSIC], { drawn: true, draw: 'a', difficulty: 'hard' });
  const { page } = author;
  const outcome = () => textOf(page, '#learner-id + p');
  const firstPage = async () => (await printed(page))[0];

  const [sample] = await printByButton(author);
  assert.equal(questionsOn(sample)[0][1], lettersOf(parseBoard((await stateOf(page)).puzzle)));
  assert.equal(await outcome(), 'With no ID, everyone gets the same sample boards.');

  await author.type('Learner ID', 'b2');
  const own = await firstPage();
  assert.match(own.text, /ID:b2/);
  assert.notEqual(questionsOn(own)[0][1], questionsOn(sample)[0][1]);
  assert.deepEqual(questionsOn(own)[1], [8, lettersOf(CLASSIC)]);
  assert.match(await outcome(), /this learner’s boards/);

  await author.press('Remove');
  const pages = await printByButton(author);
  assert.equal(await page.$('#learner-id'), null);
  assert.deepEqual(
    pages.map(({ text }) => text.includes('b2')),
    [false, false],
  );
});

test('a practice worksheet’s limit has none of a challenge’s extra moves', async () => {
  const author = await openWith([CLASSIC, CLASSIC], {
    mode: 'practice',
    slack: 3,
    '2.slack': 3,
    draw: 'pinned',
    '2.drawn': true,
    '2.difficulty': 'easy',
  });
  await author.type('Learner ID', 'a1');
  const questions = questionsOn((await printByButton(author))[0]);
  const optima = questions.map(
    ([, letters]) => solve({ width: 5, height: 5, tiles: colorsOf(letters) }).moves.length,
  );
  assert.equal(optima.length, 2);
  assert.deepEqual(
    [questions.map(([limit]) => limit), await boxCounts(author.page)],
    [optima, optima],
  );
});

test('the button’s first press prints a drawn sheet, through the browser’s own print()', async () => {
  const author = await openWith([CLASSIC]);
  await author.page.evaluate(() =>
    addEventListener('beforeprint', () => {
      window.boxesPrinted = document.querySelectorAll('#worksheet .boxes > *').length;
    }),
  );
  await author.press('Print the worksheet');
  await author.page.waitForFunction('"boxesPrinted" in window');
  assert.equal(await author.page.evaluate('boxesPrinted'), 8);
});
