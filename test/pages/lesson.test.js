import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { generateBoard, parseBoard } from 'flood-it-5x5/engine';
import { fillParts } from '../../scripts/page-parts.js';
import {
  boardsByDepth,
  fewestMoves,
  fewestSacrifices,
  flood,
  floodAll,
  isFlooded,
  legalRoutes,
  regionOf,
} from '../support/reference.js';
import { DEFAULT_ROWS, LESSON_ROWS, toMoves } from '../support/boards.js';
import {
  addWidgetScript,
  highlightsDrawn,
  scratch,
  server,
  textOf,
  visit,
  watchShifts,
} from '../support/site.js';

const COLORS = ['Blue', 'Coral', 'Gold', 'Teal'];
const FIRST = parseBoard(DEFAULT_ROWS);
const TEMPTING = parseBoard(LESSON_ROWS);
const ROUTES = { greedy: '021012', shortest: '01201' };
const PHONE = { width: 390, height: 664, isMobile: true, hasTouch: true };
const LAPTOP = { width: 1366, height: 657 };

const after = (route, board = TEMPTING) => floodAll(board, toMoves(route));
const outside = (board, region = regionOf(board)) =>
  [...board.tiles.keys()].filter((tile) => !region.includes(tile));
const gainOf = (board, color) => regionOf(flood(board, color)).length - regionOf(board).length;
const gainsOf = (board) => [...new Set(board.tiles)].map((color) => gainOf(board, color));
const colorsLeft = (board) => new Set(outside(board).map((tile) => board.tiles[tile])).size;

/** Each phrase in order: its words, its figure, the position that it speaks of, and its tiles. */
const PHRASES = [
  ['the top-left tile', 'start', FIRST, regionOf(FIRST)],
  ['these three tiles', 'start', FIRST, regionOf(after('1', FIRST)).slice(1)],
  ['Gold makes the region 8 tiles', 'after-gold', after('02'), regionOf(after('02'))],
  ['Coral only 6', 'after-coral', after('01'), regionOf(after('01'))],
  ['its last three tiles', 'greedy', after('0210'), outside(after('0210'))],
  ['these eight tiles', 'shortest', after('0120'), outside(after('0120'))],
];

async function openLesson(viewport) {
  const page = await visit(`${server.origin}/dist/lesson.html`, viewport);
  await page.$$eval('flood-it-5x5', (all) => Promise.all(all.map((each) => each.ready)));
  await page.waitForFunction(() => !document.querySelector('.stage:not(.is-live)'));
  return page;
}

const colorsDrawn = (page, id) =>
  page.$$eval(`#${id} >>> [part~=tile]`, (tiles) =>
    tiles.map(({ dataset }) => Number(dataset.color)),
  );

const notesShown = (page, id) =>
  page.$$eval(`.notes[data-figure=${id}] > p`, (notes) =>
    notes
      .filter((note) => note.checkVisibility({ visibilityProperty: true }))
      .map((note) => note.innerText),
  );

const pressNext = async (page, id) => (await page.$$(`#${id} >>> [part~=button]`))[1].click();

async function assertMarks(page, [words, id, position, tiles]) {
  assert.deepEqual(await colorsDrawn(page, id), position.tiles, words);
  assert.deepEqual(await highlightsDrawn(page, `#${id}`), [tiles], words);
  assert.deepEqual((await highlightsDrawn(page)).flat(), tiles, 'no other figure is marked');
}

const isInView = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight;
};

test('the ready lesson draws every figure, and its numbers are true', async () => {
  const page = await visit(`${server.origin}/dist/lesson.html`);
  const errors = await page.$$eval('flood-it-5x5', (all) =>
    Promise.all(all.map((each) => each.ready.then(() => each.error))),
  );
  assert.deepEqual([...new Set(errors)], [null]);

  const sizeAfter = (route) => regionOf(floodAll(parseBoard(LESSON_ROWS), toMoves(route))).length;
  const positions = (width) =>
    [...boardsByDepth(generateBoard('growth', { width }))].flat().length.toLocaleString('en');
  const prose = await textOf(page, 'article');
  for (const claim of [
    `region ${sizeAfter('02')} tiles, and Coral only ${sizeAfter('01')}`,
    `${sizeAfter('0210')} tiles to ${sizeAfter('0120')}`,
    `${positions(4)} at 4×4, ${positions(6)} at 6×6 and ${positions(8)} at 8×8`,
  ])
    assert.ok(prose.includes(claim), claim);
  const growth = positions(8).replace(',', '') / positions(4);
  assert.ok(growth > 35 && growth < 40, 'nearly forty times the positions');
});

test('what the ready lesson says of its routes is true', async () => {
  const page = await openLesson();
  const prose = await textOf(page, 'article');
  const spelled = 'no one two three four five six seven eight'.split(' ');
  const shortest = fewestMoves(FIRST);
  const sequences = legalRoutes([0, 1, 2, 3], FIRST.tiles[0], shortest);
  const wins = sequences.filter((moves) => isFlooded(floodAll(FIRST, moves)));
  const [greedyLeft, shortestLeft] = [after('0210'), after('0120')];
  const isAhead = (step) =>
    outside(after(ROUTES.greedy.slice(0, step))).length <
    outside(after(ROUTES.shortest.slice(0, step))).length;
  const [first, second, third, ...more] = [1, 2, 3, 4, 5].filter(isAhead).map((n) => spelled[n]);
  assert.deepEqual(more, []);
  for (const claim of [
    `Coral gains these ${spelled[gainOf(FIRST, 1)]} tiles`,
    `takes ${spelled[ROUTES.greedy.length]} moves, and ${spelled[fewestMoves(TEMPTING)]} are enough`,
    `ahead after moves ${first}, ${second} and ${third}`,
    `last ${spelled[outside(greedyLeft).length]} tiles are of ${spelled[colorsLeft(greedyLeft)]} colors`,
    `cost ${spelled[fewestMoves(greedyLeft)]} moves`,
    `these ${spelled[outside(shortestLeft).length]} tiles`,
    `each of ${spelled[shortest]} moves, which makes ${sequences.length.toLocaleString('en')} sequences`,
    `just ${spelled[wins.length]} of them win`,
    `${spelled[shortest - 1]} moves will not do`,
    `has only ${[...boardsByDepth(FIRST)].flat().length} boards, and none is flooded before move ${spelled[shortest]}`,
  ])
    assert.ok(prose.includes(claim), claim);
  assert.equal(fewestMoves(shortestLeft), 1);
  assert.ok(fewestSacrifices(TEMPTING) > 1);
  assert.equal(fewestSacrifices(await page.$eval('#your-turn', ({ state }) => state)), 1);

  const written = await page.$$eval('.figures > [mode=replay]:not([id])', (replays) =>
    replays.map(({ board, moves }) => [board, moves.split(' ')]),
  );
  const movesToFlood = written.map(([rows, letters]) => {
    const moves = letters.map((letter) => COLORS.findIndex((name) => name[0] === letter));
    return isFlooded(floodAll(parseBoard(rows ?? DEFAULT_ROWS), moves)) && moves.length;
  });
  assert.deepEqual(movesToFlood, [5, 8]);
});

test('a phrase marks its tiles under the pointer, and then leaves the figure as it was', async () => {
  const page = await openLesson(LAPTOP);
  await pressNext(page, 'greedy');
  const phrases = await page.$$('button.phrase');
  assert.deepEqual(
    await Promise.all(phrases.map((phrase) => phrase.evaluate(({ innerText }) => innerText))),
    PHRASES.map(([words]) => words),
  );
  for (const [index, phrase] of phrases.entries()) {
    await phrase.hover();
    await assertMarks(page, PHRASES[index]);
  }
  await page.mouse.move(0, 0);
  assert.deepEqual((await highlightsDrawn(page)).flat(), []);
  assert.deepEqual(await colorsDrawn(page, 'greedy'), after('0').tiles);
});

async function tabTo(page, phrase) {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab');
    if (await phrase.evaluate((button) => button === document.activeElement)) return;
  }
  assert.fail('Tab does not reach the phrase');
}

/** At the foot of the window, where the figure under it is out of sight. */
async function atFoot(phrase) {
  await phrase.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  return phrase;
}

for (const [way, viewport, use] of [
  ['a tap on a phone', PHONE, async (_, phrase) => (await atFoot(phrase)).tap()],
  ['a click on a laptop', LAPTOP, async (_, phrase) => (await atFoot(phrase)).click()],
  ['Tab on a laptop', LAPTOP, tabTo],
]) {
  test(`${way} marks a phrase’s tiles, and has the phrase and its figure in view`, async () => {
    const page = await openLesson(viewport);
    for (const [index, phrase] of (await page.$$('button.phrase')).entries()) {
      const [words, id] = PHRASES[index];
      await use(page, phrase);
      await assertMarks(page, PHRASES[index]);
      assert.ok(await phrase.evaluate(isInView), words);
      assert.ok(await page.$eval(`#${id}`, isInView), `the figure of ${words}`);
    }
    await pressNext(page, 'shortest');
    assert.deepEqual(await colorsDrawn(page, 'shortest'), after(ROUTES.shortest).tiles);
    assert.deepEqual((await highlightsDrawn(page)).flat(), []);
  });
}

/** Holds each number in a note to the move that led from `before` to `position`. */
function assertNoteIsTrue(note, before, position) {
  const played = position.tiles[0];
  const facts = [
    [/(\w+) gains (\d+)/, () => [COLORS[played], gainOf(before, played)]],
    [/(\w+) would gain (\d+)/, (name) => [name, gainOf(before, COLORS.indexOf(name))]],
    [/(\d+) tiles left/, () => [outside(position).length]],
    [/of (\d+) colors/, () => [colorsLeft(position)]],
  ];
  let unchecked = note;
  for (const [pattern, truth] of facts) {
    const [, ...said] = pattern.exec(note) ?? [];
    if (said.length) assert.deepEqual(said, truth(...said).map(String), note);
    unchecked = unchecked.replace(pattern, '');
  }
  assert.notEqual(unchecked, note);
  assert.doesNotMatch(unchecked, /\d/);
  const isSacrifice = Boolean(before) && gainOf(before, played) < Math.max(...gainsOf(before));
  assert.equal(note.includes('sacrifice'), isSacrifice, note);
}

for (const viewport of [PHONE, LAPTOP]) {
  test(`at ${viewport.width} px a true note follows each step, and nothing moves`, async () => {
    const page = await openLesson(viewport);
    // A layout-shift entry would excuse what follows a click, so this measures.
    const layout = () =>
      page.$$eval('article > *, .notes', (all) =>
        all.map((each) => [each.offsetTop, each.offsetHeight]),
      );
    const atFirst = await layout();
    for (const [id, route] of Object.entries(ROUTES)) {
      let before = null;
      for (let step = 0; step <= route.length; step++) {
        if (step) await pressNext(page, id);
        const position = after(route.slice(0, step));
        assert.deepEqual(await colorsDrawn(page, id), position.tiles);
        const notes = await notesShown(page, id);
        assert.equal(notes.length, 1);
        assertNoteIsTrue(notes[0], before, position);
        assert.deepEqual(await layout(), atFirst);
        before = position;
      }
      assert.ok(isFlooded(before));
    }
  });
}

test('on paper each figure shows what the text names, wherever the reader has stepped', async () => {
  const page = await openLesson(LAPTOP);
  for (const replay of await page.$$('[mode=replay]'))
    await (await replay.$$('>>> [part~=button]'))[1].click();
  await page.click('.phrase[data-figure=after-gold]');
  await page.evaluate(() => {
    window.drawn = () => ({
      steps: [...document.querySelectorAll('[mode=replay]')].map(({ step }) => step),
      notes: [...document.querySelectorAll('.notes > .now')].map(({ textContent }) => textContent),
      tiles: ['start', 'after-gold', 'greedy', 'shortest'].map((id) =>
        [...document.getElementById(id).shadowRoot.querySelectorAll('[part~=tile]')].map((tile) => [
          Number(tile.dataset.color),
          tile.part.contains('highlight'),
        ]),
      ),
    });
    addEventListener('beforeprint', () => (window.printed = window.drawn()));
  });
  const onScreen = await page.evaluate('drawn()');
  assert.deepEqual(onScreen.steps, [1, 1, 1, 1, 1]);

  await page.pdf();
  const { steps, notes, tiles } = await page.evaluate('printed');
  const marked = ([, , position, rings]) =>
    position.tiles.map((color, tile) => [color, rings.includes(tile)]);
  assert.deepEqual(steps, [0, 4, 4, 0, 0]);
  assert.deepEqual(tiles, [PHRASES[1], PHRASES[2].with(3, []), PHRASES[4], PHRASES[5]].map(marked));
  assertNoteIsTrue(notes[0], after('021'), after('0210'));
  assertNoteIsTrue(notes[1], after('012'), after('0120'));
  assert.deepEqual(await page.evaluate('drawn()'), onScreen);
});

test('the ready lesson holds still for a late script', async () => {
  const markup = readFileSync('dist/lesson.html', 'utf8').replace(/<script.*?<\/script>/, '');
  for (const width of [390, 1366]) {
    const page = await visit(server.add('/late.html', markup), { width, height: 660 });
    const shift = await watchShifts(page);
    await addWidgetScript(page);
    assert.ok((await shift()) < 0.01, `at ${width} px`);
  }
});

const asOnSite = (name) => fillParts(readFileSync(`dist/${name}`, 'utf8'));

test('on the site the lesson and the builder link home, and as files they do not', async () => {
  for (const name of ['lesson.html', 'builder.html']) {
    const alone = await visit(`${server.origin}/dist/${name}`, LAPTOP);
    assert.equal(await alone.$('.site-home'), null);
    const page = await visit(server.add(`/dist/on-site-${name}`, asOnSite(name)), LAPTOP);
    await Promise.all([page.waitForNavigation(), page.click('.site-home')]);
    assert.equal(page.url(), `${server.origin}/dist/index.html`);
  }
});

test('the link home takes nothing from the builder’s first view', async () => {
  const urls = [
    `${server.origin}/dist/builder.html`,
    server.add('/dist/on-site.html', asOnSite('builder.html')),
  ];
  for (const viewport of [LAPTOP, PHONE]) {
    const tops = [];
    for (const url of urls)
      tops.push(await (await visit(url, viewport)).$eval('main', ({ offsetTop }) => offsetTop));
    assert.equal(tops[1], tops[0]);
  }
});

test('a lesson that is downloaded, or saved from the site, has no header', async () => {
  assert.doesNotMatch(readFileSync('dist/lesson.html', 'utf8'), /class="site-header/);

  const saved = join(scratch, 'lesson.html');
  writeFileSync(saved, asOnSite('lesson.html'));
  copyFileSync('dist/flood-it-5x5.js', join(scratch, 'flood-it-5x5.js'));
  const page = await visit(pathToFileURL(saved).href);
  assert.equal(await page.$('.site-header'), null);
  await page.waitForSelector('.words.is-live');
});

test('the teachers’ answers to the lesson’s last board are true', () => {
  const board = generateBoard('your turn', { difficulty: 'medium' });
  const routes = legalRoutes([0, 1, 2, 3], board.tiles[0], fewestMoves(board));
  const wins = routes.filter((route) => isFlooded(floodAll(board, route)));
  const size = (route) => regionOf(floodAll(board, toMoves(route))).length;
  assert.ok(wins.some((route) => route.join('') === '013201'));

  const guide = readFileSync('docs/teachers.md', 'utf8').replace(/\s+/g, ' ');
  for (const claim of [
    `Blue, Coral, Teal, Gold, Blue, Coral. There are ${wins.length} in all`,
    `Coral gains ${size('01') - size('0')} tiles where Teal would gain ${size('03') - size('0')}`,
    `the next move takes ${size('013') - size('01')}`,
    `= ${routes.length}.`,
  ])
    assert.ok(guide.includes(claim), claim);
});
