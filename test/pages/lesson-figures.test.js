// The lesson's two large figures, held against searches that share no code with them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { DEFAULT_ROWS, GREEDY, LESSON_ROWS, toMoves } from '../support/boards.js';
import {
  boardsByDepth,
  fewestMoves,
  floodAll,
  isFlooded,
  legalRoutes,
  regionOf,
} from '../support/reference.js';
import { assertWellMade, newPage, server, textOf, valueOnce, visit } from '../support/site.js';

const LESSON = `${server.origin}/dist/lesson.html`;
const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 390, height: 664, isMobile: true, hasTouch: true };

const fromLetters = (text) => [...text].map((letter) => 'BCGT'.indexOf(letter));
const numbersIn = (text) =>
  text.match(/\d[\d,]*/g).map((number) => Number(number.replaceAll(',', '')));
const routesIn = async (page, selector) =>
  (await page.$$eval(`${selector} .tiles`, (all) => all.map((each) => each.textContent))).map(
    fromLetters,
  );
const heard = (page, figure) =>
  valueOnce(page, (figure) => document.querySelector(`${figure} .news`).textContent, figure);

async function open(viewport = LAPTOP, url = LESSON) {
  const page = await visit(url, viewport);
  await page.waitForFunction(() => !document.querySelector('.stage:not(.is-live)'));
  return page;
}

/** The picked mark's title, board and note must be true of its moves. Returns those. */
async function truePick(page, board) {
  const [route] = await routesIn(page, '.picked');
  const after = floodAll(board, route);
  assert.deepEqual(numbersIn(await textOf(page, '.picked h4')), [
    route.length,
    regionOf(after).length,
  ]);
  const label = await page.$eval('.picked svg', (svg) => svg.getAttribute('aria-label'));
  assert.deepEqual(fromLetters(label.match(/[BCGT]/g)), after.tiles);

  const note = await textOf(page, '.picked p');
  const [short, ways] = [/(\d+) tiles? short/, /(\d+) routes?/].map(
    (pattern) => pattern.exec(note)?.[1],
  );
  if (short) assert.equal(Number(short), 25 - regionOf(after).length);
  if (ways) {
    const all = legalRoutes([...new Set(board.tiles)], board.tiles[0], route.length);
    assert.equal(
      Number(ways),
      all.filter((each) => floodAll(board, each).tiles.join() === after.tiles.join()).length,
    );
  }
  return route;
}

for (const [rows, greedy] of [
  [DEFAULT_ROWS, GREEDY],
  [LESSON_ROWS, '021012'],
]) {
  test(`every count in the search of ${rows} is true at every depth, and nothing moves`, async () => {
    const board = parseBoard(rows);
    const [layers, optimum, colors] = [
      [...boardsByDepth(board)],
      fewestMoves(board),
      [...new Set(board.tiles)],
    ];
    const page = await open();
    await page.click(`.boards [value="${rows}"]`);
    const heightOf = () => page.$eval('.search', ({ offsetHeight }) => offsetHeight);
    const height = await heightOf();

    let [sequences, columns] = [0, []];
    for (const [depth, layer] of layers.entries()) {
      const atDepth =
        depth <= optimum
          ? legalRoutes(colors, board.tiles[0], depth).length
          : (colors.length - 1) ** depth;
      const boards = layers.slice(0, depth + 1).flat().length;
      sequences += atDepth;
      columns = [...columns, depth, layer.length, atDepth];
      assert.deepEqual(numbersIn(await textOf(page, '.live .counts')), [sequences, depth, boards]);

      const labels = await page.$$eval('.map svg > text', (all) =>
        all.map((each) => each.textContent),
      );
      assert.deepEqual(
        labels
          .filter((label) => /^[\d,]+$/.test(label))
          .flatMap(numbersIn)
          .slice(0, columns.length),
        columns,
      );
      const dry = Math.min(depth, optimum - 1);
      const findings = depth < optimum ? [] : [optimum, greedy.length];
      assert.deepEqual(
        labels.filter((label) => /Within|First|Greedy/.test(label)).flatMap(numbersIn),
        [dry, layers.slice(0, dry + 1).flat().length, ...findings],
      );

      const marks = await page.$$eval(
        '.map .marks',
        (all) =>
          all
            .map((each) => each.getAttribute('d'))
            .join('')
            .split('M').length - 1,
      );
      assert.deepEqual([marks, (await page.$$('.map .cross')).length], [boards, dry + 1]);
      if (depth > 0)
        assert.deepEqual(
          numbersIn(await textOf(page, '.live .verdict')),
          depth < optimum ? [depth] : [optimum - 1, optimum],
        );
      const fullest = Math.max(...layer.map((each) => regionOf(each).length));
      if (depth > 0 && depth < optimum)
        assert.deepEqual(numbersIn(await textOf(page, '.live .reason')), [fullest, 25]);
      if (depth <= optimum) assert.equal((await truePick(page, board)).length, depth);
      assert.equal(await heightOf(), height);
      await page.click('.deeper');
    }
    assert.match(
      await heard(page, '.search'),
      new RegExp(`There are ${layers.flat().length} in all`),
    );

    const wins = legalRoutes(colors, board.tiles[0], optimum).filter((route) =>
      isFlooded(floodAll(board, route)),
    );
    assert.deepEqual((await routesIn(page, '.live .shortest-routes')).sort(), wins.sort());
    assert.deepEqual(await routesIn(page, '.live .greedy-routes'), [toMoves(greedy)]);
    await page.click('.live .greedy-routes button');
    assert.deepEqual(await truePick(page, board), toMoves(greedy));
  });
}

test('the arrow keys reach every board of a depth, and each is spoken', async () => {
  const [page, board] = [await open(), parseBoard(DEFAULT_ROWS)];
  await page.focus('.map');
  for (let depth = 0; depth < 4; depth++) await page.keyboard.press('ArrowRight');
  const reached = new Set();
  for (const key of ['Home', ...Array(13).fill('ArrowUp'), 'ArrowDown', 'End']) {
    await page.keyboard.press(key);
    reached.add(floodAll(board, await truePick(page, board)).tiles.join(''));
  }
  assert.deepEqual(
    reached,
    new Set([...boardsByDepth(board)][4].map(({ tiles }) => tiles.join(''))),
  );
  assert.match(
    await page.$eval('.map', (map) => map.getAttribute('aria-valuetext')),
    /^4 moves, 14 tiles\. Coral, Blue, Gold, Teal\. 11 tiles short/,
  );
});

test('on a phone the picked mark and its board stay in view, and a tap picks the nearest mark', async () => {
  const page = await open(PHONE);
  const boxOf = async (selector) => (await page.$(selector)).boundingBox();
  await page.$eval('.search', (figure) => figure.scrollIntoView());
  for (let depth = 1; depth <= 8; depth++) {
    await page.tap('.deeper');
    const [pick, dock] = [await boxOf('.map .pick'), await boxOf('.dock')];
    assert.ok(
      pick.y >= 0 && pick.y + pick.height <= dock.y && dock.y + dock.height <= 665,
      `depth ${depth}`,
    );
  }
  assert.match(await textOf(page, '.dock .gist'), /7 moves cannot\. 8 can\./);
  const row = await boxOf('.map .band.now');
  await page.touchscreen.tap(row.x + row.width * 0.4, row.y + row.height / 2);
  const board = parseBoard(DEFAULT_ROWS);
  const sizes = [...boardsByDepth(board)][8].map((each) => regionOf(each).length);
  const route = await truePick(page, board);
  assert.deepEqual(
    [route.length, regionOf(floodAll(board, route)).length],
    [8, Math.min(...sizes)],
  );
  await assertWellMade(page, { within: '.search' });
});

/** Tries every string, the shortest first. */
function shortestSupersequence(words) {
  const holds = (string, word) =>
    string.reduce((used, letter) => used + (letter === word[used]), 0) >= word.length;
  for (let length = 1; ; length++) {
    const found = legalRoutes([1, 2, 3], 0, length).find((string) =>
      words.every((word) => holds(string, word)),
    );
    if (found) return found;
  }
}

test('whatever is pressed, the words’ board takes as many moves as their shortest supersequence has letters', async () => {
  const page = await open();
  const presses = fc.sample(fc.array(fc.nat(17), { minLength: 1, maxLength: 6 }), {
    seed: 5,
    numRuns: 60,
  });
  const lengths = new Set();
  for (const buttons of presses) {
    const shown = await page.evaluate(async (buttons) => {
      for (const at of buttons) document.querySelectorAll('.word button')[at].click();
      const replay = document.querySelector('.words flood-it-5x5');
      await replay.ready;
      const textsOf = (parent, selector) =>
        [...parent.querySelectorAll(selector)].map((each) => each.textContent).join('');
      return {
        words: [...document.querySelectorAll('.word')].map((word) =>
          textsOf(word, '.tile:not(.add)'),
        ),
        table: [...document.querySelectorAll('.alignment tr')].map((row) => textsOf(row, '.tile')),
        equation: textsOf(document, '.equation'),
        board: replay.board,
        route: [...replay.shadowRoot.querySelectorAll('.chip')]
          .map(({ dataset }) => dataset.letter)
          .join(''),
      };
    }, buttons);
    const merged = shortestSupersequence(shown.words.map(fromLetters));
    const { moves, proven } = solve(parseBoard(shown.board));
    assert.doesNotMatch(shown.words.join(' '), /(\w)\1|^ /);
    assert.deepEqual(
      [moves.length, proven, numbersIn(shown.equation)],
      [merged.length, true, [merged.length, merged.length]],
    );
    assert.deepEqual(
      [fromLetters(shown.route), shown.table],
      [merged, [shown.route, ...shown.words]],
    );
    lengths.add(merged.length);
  }
  assert.ok(lengths.size >= 4, 'the words vary');
});

test('the words are edited by keyboard, and the table follows the replay', async () => {
  const page = await open();
  await page.focus('.word:nth-child(2) .add');
  await page.keyboard.press('Enter');
  assert.match(
    await heard(page, '.words'),
    /^Word 2: Coral, Teal, Gold, Teal, Coral\. The shortest route has 7 moves/,
  );
  assert.equal(await page.evaluate('document.activeElement.ariaLabel'), 'Letter 5: Coral');
  await page.click('.words flood-it-5x5 >>> [part~=button]:last-child');
  assert.equal(await textOf(page, '.peeled'), 'Move 1 peels words 1 and 2.');
  for (let press = 0; press < 2; press++) await page.click('.word .tile');
  assert.match(await textOf(page, '.word div'), /^T.TGC$/, 'only the next letter gives way');
  await assertWellMade(page, { within: '.words' });
});

const picturesShown = (page) =>
  page.$$eval(
    'flood-it-5x5 > svg, .still .chart, .alignment table',
    (all) => all.filter((each) => each.getBoundingClientRect().height > 50).length,
  );

test('with no scripts, and on paper, every figure is a still picture', async () => {
  const bare = await newPage({ isSpoiled: true });
  await bare.setJavaScriptEnabled(false);
  await bare.goto(LESSON);
  assert.equal(await picturesShown(bare), (await bare.$$('flood-it-5x5')).length + 2);
  assert.ok(
    await bare.$$eval('flood-it-5x5 use', (all) => all.every((use) => use.getBBox().width >= 400)),
  );
  const boards = [...boardsByDepth(parseBoard(DEFAULT_ROWS))].slice(0, 9).flat().length;
  assert.deepEqual(numbersIn(await textOf(bare, '.still .counts')), [(3 ** 9 - 1) / 2, 8, boards]);
  assert.deepEqual(numbersIn(await textOf(bare, '.duel')), [
    GREEDY.length,
    fewestMoves(parseBoard(DEFAULT_ROWS)),
  ]);

  const page = await open();
  await page.emulateMediaType('print');
  assert.equal(await picturesShown(page), 2);
  assert.equal(await page.$eval('.live', (live) => live.checkVisibility()), false);
});

test('a teacher can change the text, and cut a figure out', async () => {
  const edited = readFileSync('dist/lesson.html', 'utf8')
    .replace('<h2>The game</h2>', '<h2>Week 3</h2>')
    .replace(/<figure class="wide">.*?<\/figure>/s, '');
  const page = await open(LAPTOP, server.add('/dist/edited.html', edited));
  assert.deepEqual([await textOf(page, 'h2'), await page.$('.search')], ['Week 3', null]);
});
