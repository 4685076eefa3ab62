import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { difficultyOf, formatBoard, parseBoard, solve } from 'flood-it-5x5/engine';
import { seededBoard } from '../../dist/lib/engine/generate/seeded-board.js';
import { pictureOf } from 'flood-it-5x5/picture';
import { openBuilder, paste, previewed, problems, typeOnly, valueOf } from '../support/author.js';
import { DEFAULT_ID, LESSON_ROWS } from '../support/boards.js';
import { prepared } from '../support/course.js';
import {
  assertWellMade,
  clickRoute,
  host,
  server,
  stateOf,
  statusOf,
  textOf,
  visit,
  winBy,
} from '../support/site.js';

const LESSON_ID = '5x5:2020110101221201221010111,5';

test('a board is painted by click, drag and keyboard', async () => {
  const author = await openBuilder();
  const { page } = author;
  const tiles = await page.$$('[role=gridcell]');
  await author.press('More colors');
  await page.click('[name=brush][aria-label=Violet]');
  await tiles[0].hover();
  await page.mouse.down();
  for (const tile of [1, 2]) await tiles[tile].hover();
  await page.mouse.up();
  await tiles[3].hover();
  for (const key of ['ArrowDown', 'Space', 'ArrowRight', 's', '9']) await page.keyboard.press(key);
  await author.drawn();
  assert.match(await previewed(author), /^5x5:444314992020231/);
  await assertWellMade(page);
});

test('a laptop shows the board, its optimum, Extra moves and Publish, and each refusal comes into view', async () => {
  const author = await openBuilder();
  const isInView = async (selector) =>
    (await author.page.$(selector)).isIntersectingViewport({ threshold: 0.95 });
  await author.page.setViewport({ width: 1366, height: 657 });
  for (const making of ['Set', 'Daily', 'Puzzle']) {
    await author.press(making);
    for (const part of ['[role=grid]', '.glance', '.stepper', '#publish'])
      assert.ok(await isInView(part), `${part} of a ${making}`);
  }
  await paste(author, '012/12');
  assert.ok(await isInView('.problem.paste'));
  await author.type('Colors', '12');
  await author.press('Download the PNG');
  assert.ok(await isInView('.problem.publish'));
});

test('a paste shows its optimum and difficulty, and a bad one changes nothing', async () => {
  const author = await openBuilder();
  await paste(author, LESSON_ROWS);
  assert.match(
    await textOf(author.page, '.verdict'),
    /optimum is 5 moves, proven\. The board is hard/,
  );
  await paste(author, '012/12');
  assert.match(await problems(author), /Row 2 has 2 tiles/);
  assert.equal(await previewed(author), LESSON_ID);
});

test('it calls a board easy that greedy play loses only by a tie, and generates a difficulty', async () => {
  const author = await openBuilder();
  await paste(author, '5x5:3233123312110233123001003');
  assert.match(await textOf(author.page, '.verdict'), /The board is easy/);
  await author.choose('Difficulty', 'hard');
  await author.press('Generate');
  assert.equal(difficultyOf(parseBoard(await previewed(author))), 'hard');
});

test('no puzzle is given out without a route within its limit', async () => {
  const author = await openBuilder();
  await paste(author, DEFAULT_ID.replace(',8', ',11'));
  assert.match(await author.output('snippet'), /023,11"/);
  await paste(author, DEFAULT_ID.replace(',8', ',3'));
  assert.match(await problems(author), /limit of 3/);
  await author.type('Extra moves', '-1');
  assert.match(await problems(author), /Extra moves must be/);
  assert.equal(await valueOf(author, 'Extra moves'), '-1');
  assert.match(await author.output('snippet'), /023,8"/);

  await paste(author, '10/00');
  await author.page.click('[role=gridcell]');
  await author.drawn();
  assert.match(await textOf(author.page, '.verdict'), /one color/);
  assert.deepEqual(await author.page.$$('[data-output], .publishing .primary'), []);
});

test('a reload loses nothing, and a damaged address says so', async () => {
  const author = await openBuilder();
  await author.type('Width', '7');
  await author.type('Seed', 'a&b=#"');
  await author.press('Generate');
  await author.type('Title', 'Week 1');
  await author.choose('Language', 'de');
  await author.type('Extra moves', '2');
  const fields = () =>
    author.page.$$eval('input, select, pre', (all) =>
      all.map((field) => field.value ?? field.textContent),
    );
  const before = await fields();
  await author.page.reload();
  await previewed(author);
  assert.deepEqual(await fields(), before);

  assert.match(
    await problems(await openBuilder(`${server.origin}/dist/builder.html#board=5x5:01`)),
    /could not be read.*needs 25 tiles/,
  );
});

test('the snippet with its scripts, the link and the iframe all give the same puzzle', async () => {
  const author = await openBuilder();
  await paste(author, LESSON_ROWS);
  await author.choose('Language', 'es');
  for (const file of ['flood-it-5x5.js', 'es.js'])
    server.add(`/blog/${file}`, readFileSync(await author.download(`Download ${file}`)));

  const post = await visit(host(await author.output('snippet'), { path: '/blog/post.html' }));
  const framing = await visit(host(await author.output('iframe')));
  for (const frame of [post, await visit(await author.output('link')), framing.frames()[1]]) {
    assert.equal((await stateOf(frame)).puzzle, LESSON_ID);
    assert.match(await statusOf(frame), /inunda el tablero/);
  }
  assert.ok(
    await framing.frames()[1].evaluate('document.documentElement.scrollHeight <= innerHeight'),
  );
});

test('from file:// it asks where the page will live, and the page ignores its address', async () => {
  const author = await openBuilder(pathToFileURL('dist/builder.html').href);
  await paste(author, LESSON_ROWS);
  await author.goTo('site');
  assert.equal(await author.page.$('[data-output=link]'), null);
  for (const address of ['javascript:alert(1)', 'flood-it.html']) {
    await author.type('Where will', address);
    assert.equal(await author.page.$('[data-output=link]'), null);
  }
  await author.type('Where will', ' example.org/my puzzles/ ');
  assert.match(
    await author.output('link'),
    /^https:\/\/example.org\/my%20puzzles\/flood-it-\w+\.html$/,
  );

  const page = await visit(`${pathToFileURL(await author.download('Download the page'))}?limit=99`);
  assert.equal((await stateOf(page)).puzzle, LESSON_ID);
  await winBy(page, '01201');
});

test('the picture shows the board, and its alt text spells it out', async () => {
  const author = await openBuilder();
  await paste(author, '012/120');
  const url = server.add('/board.png', readFileSync(await author.download('Download the PNG')));
  const corners = await author.page.evaluate(async (url) => {
    const picture = await createImageBitmap(await (await fetch(url)).blob());
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return [80, picture.width - 80].map((x) =>
      pen.getImageData(x, picture.height - 180, 1, 1).data.join(),
    );
  }, url);
  assert.deepEqual(corners, ['255,138,112,255', '35,70,200,255']);
  assert.equal(
    readFileSync(await author.download('Download the SVG'), 'utf8'),
    pictureOf({ board: '012/120' }).svg,
  );
  assert.match(await author.output('alt text'), /3×2\..*B = Blue.*B C G; C G B\.$/);
  await author.choose('Language', 'es');
  assert.match(await author.output('alt text'), /A = Azul.*A C D; C D A\.$/);
});

test('a daily puzzle keeps its seed, and cannot be graded', async () => {
  const author = await openBuilder();
  await author.press('Daily');
  await author.type('Width', '4');
  assert.match(
    await author.output('snippet'),
    /<flood-it-5x5 seed="daily" size="4x5" colors="4" difficulty="medium" persist storage-key="daily-4x5-4-medium-0">/,
  );
  assert.equal(
    (await stateOf(await visit(await author.output('link')))).puzzle,
    await previewed(author),
  );
  await author.goTo('course');
  assert.match(await textOf(author.page, '.publishing .caution'), /cannot be graded/);
  await author.press('Make it a puzzle');
  assert.match(await author.download('Download the SCORM'), /zip$/);
});

test('a title stays text in the page, iframe, file name and manifest', async () => {
  const title = `"Tom" & 'Zoë' </script><script>document.write(1)</script> ../$& 洪水`;
  const author = await openBuilder();
  await author.type('Title', title);

  const file = await author.download('Download the page');
  assert.equal(basename(file), 'tom-zoë-script-script-document-write-1-script-洪水.html');
  const page = await visit(pathToFileURL(file).href);
  assert.deepEqual([await page.title(), await textOf(page, 'h1')], [title, title]);

  const framing = await visit(host(await author.output('iframe')));
  assert.equal(await framing.$eval('iframe', (iframe) => iframe.title), title);

  const manifest = strFromU8(
    unzipSync(readFileSync(await author.download('Download the SCORM')))['imsmanifest.xml'],
  );
  const titles = await author.page.evaluate(
    (xml) =>
      [
        ...new DOMParser()
          .parseFromString(xml, 'application/xml')
          .querySelectorAll('title, parsererror'),
      ].map((node) => node.textContent),
    manifest,
  );
  assert.deepEqual(titles, [title, title]);
});

test('Undo brings back the board from before a stroke, a resize or a daily puzzle', async () => {
  const author = await openBuilder();
  const tiles = await author.page.$$('[role=gridcell]');
  await tiles[1].hover();
  await author.page.mouse.down();
  await tiles[2].hover();
  await author.page.mouse.up();
  await author.drawn();
  const painted = await previewed(author);
  await author.type('Width', '3');
  await author.press('Daily');

  for (let step = 0; step < 2; step++) await author.press('Undo');
  assert.equal(await previewed(author), painted);
  await author.press('Undo');
  assert.equal(await previewed(author), DEFAULT_ID);
});

test('a finger paints by tapping, and a scroll or a drag from outside paints nothing', async () => {
  const author = await openBuilder();
  const { page } = author;
  await page.setViewport({ width: 390, height: 800, hasTouch: true });
  const tile = await page.waitForSelector('[data-tile="11"] + *');
  await page.hover('.glance');
  await page.mouse.down();
  await tile.hover();
  await page.mouse.up();

  const { x, y } = await tile.clickablePoint();
  const finger = await page.touchscreen.touchStart(x, y);
  for (const up of [8, 60, 120]) await finger.move(x, y - up);
  await finger.end();
  await author.drawn();
  assert.equal(await previewed(author), DEFAULT_ID);

  await page.reload();
  await page.tap('[data-tile="12"]');
  await author.drawn();
  assert.match(await previewed(author), /^5x5:012311132020031/);
});

test('a download has the value of a field that the same tap has just left', async () => {
  const author = await openBuilder();
  await author.page.setViewport({ width: 1000, height: 800, hasTouch: true });
  await author.goTo('site');
  await typeOnly(author, 'Extra moves', '3');
  assert.match(readFileSync(await author.download('Download the page', 'tap'), 'utf8'), /023,11"/);
});

test('a pasted limit survives a reload during the search', async () => {
  const author = await openBuilder();
  const puzzle = formatBoard(seededBoard('slow', 24, 24, 6), 90);
  await paste(author, puzzle);
  await author.page.reload();
  assert.equal(await previewed(author), puzzle);
});

const helpWith = ({ page }) => textOf(page, 'details > p[role=status]');

test('an address of the first release opens with its design', async () => {
  const old = `#board=${LESSON_ID.slice(0, -2)}&seed=x&colors=3&title=Old&mode=challenge&slack=2&persist=true&lang=de&theme=dark`;
  const author = await openBuilder(`${server.origin}/dist/builder.html${old}`);
  assert.match(
    await author.output('snippet'),
    /board="5x5:2020110101221201221010111,7" persist lang="de"/,
  );
  assert.equal(await valueOf(author, 'Title'), 'Old');
  assert.equal(
    await author.page.$eval('.preview', (preview) => getComputedStyle(preview).color),
    'rgb(255, 255, 255)',
  );
});

test('two dailies on one embed page have two streaks, and each takes in the one from before', async () => {
  const author = await openBuilder();
  await author.press('Daily');
  const links = [];
  for (const difficulty of ['easy', 'hard']) {
    await author.choose('Difficulty', difficulty);
    links.push(await author.output('link'));
  }
  assert.match(await author.output('iframe'), /storage-key=daily-5x5-4-hard-0/);

  const page = await visit(links[0]);
  await page.evaluate(
    `localStorage['flood-it-5x5:["/dist/embed.html","","days"]'] = '1|2026-01-01:8:1'`,
  );
  const recordAt = async (link) => {
    await page.goto(link);
    await page.$eval('flood-it-5x5', (game) => game.ready);
    return textOf(page, 'flood-it-5x5 >>> .record');
  };
  assert.match(await recordAt(links[0]), /Won 1/);
  await winBy(page, solve(await stateOf(page)).moves);
  assert.match(await recordAt(links[0]), /Won 2/);
  assert.match(await recordAt(links[1]), /Won 1/);
});

test('an old address of a daily keeps its boards', async () => {
  const author = await openBuilder(
    `${server.origin}/dist/builder.html#board=${DEFAULT_ID.slice(0, -2)}&daily=true`,
  );
  assert.match(await author.output('snippet'), /<flood-it-5x5 seed="daily" size="5x5" colors="4">/);
});

test('a set is added to, reordered, cut and undone, survives a reload, and stops at ten', async () => {
  const author = await openBuilder();
  const boards = async () => (await author.output('snippet')).match(/board=".*?"/g);
  await author.type('Seed', 'mine');
  await author.press('Set');
  await paste(author, LESSON_ROWS);
  await author.press('Earlier');
  await author.page.reload();
  assert.deepEqual(await boards(), [`board="${LESSON_ID}"`, `board="${DEFAULT_ID}"`]);
  await author.press('Remove');
  assert.deepEqual(await boards(), [`board="${DEFAULT_ID}"`]);
  await author.press('Undo');
  for (let added = 0; added < 9; added++) await author.press('Add a puzzle');
  assert.equal((await boards()).length, 10);
  assert.match(await problems(author), /at most 10/);
});

test('a daily puzzle stays daily through a seed and a stroke, and says why', async () => {
  const author = await openBuilder();
  await author.goTo('site');
  await author.press('Daily');
  for (const act of [
    async () => (await author.control('Seed')).press('Enter'),
    () => author.page.click('[role=gridcell]'),
  ]) {
    await act();
    await author.drawn();
    assert.match(await author.output('snippet'), /seed="daily"/);
    assert.match(await problems(author), /every day|daily/);
  }
});

for (const viewport of [
  { width: 1366, height: 657 },
  { width: 390, height: 664 },
]) {
  test(`at ${viewport.width} px a slow click on Generate, straight from a new Height, is not lost`, async () => {
    const author = await openBuilder(`${server.origin}/dist/builder.html#seed=a`);
    await author.page.setViewport(viewport);
    await typeOnly(author, 'Height', '9');
    await (await author.control('Generate')).click({ delay: 200 });
    await author.drawn();
    assert.ok((await previewed(author)).startsWith(formatBoard(seededBoard('a', 5, 9, 4))));
  });
}

test('a refused field keeps its error, and holds up Generate and the downloads, until it is mended', async () => {
  const author = await openBuilder();
  await author.goTo('site');
  await typeOnly(author, 'Colors', '12');
  await author.press('Generate');
  assert.match(await problems(author), /Colors must be.*"12"/);
  assert.deepEqual([await previewed(author), await valueOf(author, 'Colors')], [DEFAULT_ID, '12']);
  await author.press('Download the page');
  assert.match(await problems(author), /Mend this first/);

  await typeOnly(author, 'Colors', '6');
  await author.press('Generate');
  assert.deepEqual(
    [await problems(author), new Set(parseBoard(await previewed(author)).tiles).size],
    ['', 6],
  );
});

test('Extra moves takes effect as it is typed, and Undo of a pasted limit brings it back', async () => {
  const author = await openBuilder();
  await typeOnly(author, 'Extra moves', '2');
  await author.drawn();
  assert.match(await previewed(author), /,10$/);
  await paste(author, LESSON_ID.replace(',5', ',12'));
  assert.equal(await valueOf(author, 'Extra moves'), '7');
  await author.press('Undo');
  assert.deepEqual(
    [await valueOf(author, 'Extra moves'), await previewed(author)],
    ['2', DEFAULT_ID.replace(',8', ',10')],
  );
});

test('a fast drag paints every tile on its way', async () => {
  const author = await openBuilder();
  const tiles = await author.page.$$('[role=gridcell]');
  await tiles[0].hover();
  await author.page.mouse.down();
  await tiles[4].hover();
  await author.page.mouse.up();
  await author.drawn();
  assert.match(await previewed(author), /^5x5:0000011320/);
});

test('on a phone the preview breaks no word of a button', async () => {
  const { page, press } = await openBuilder();
  await page.setViewport({ width: 390, height: 664 });
  await press('Try it');
  const lines = await page.$eval('flood-it-5x5 >>> [part~=undo] .label', (label) => {
    const word = new Range();
    word.selectNodeContents(label);
    return word.getClientRects().length;
  });
  assert.equal(lines, 1);
});

test('a long title does not widen a phone’s page', async () => {
  const author = await openBuilder();
  await author.type('Title', 'W'.repeat(100));
  await assertWellMade(author.page, { within: '.publishing' });
});

test('it says that a loopback link is for this computer, and gives none where there is no embed page', async () => {
  const author = await openBuilder();
  await author.output('link');
  assert.match(await helpWith(author), /only on this computer/);

  server.add('/alone/embed.html', '<h1>The site’s own front page</h1>');
  const alone = await openBuilder(
    server.add('/alone/builder.html', readFileSync('dist/builder.html')),
  );
  await alone.page.waitForNetworkIdle();
  await alone.goTo('site');
  assert.equal(await alone.page.$('[data-output=link]'), null);
});

test('from disk, another untitled board has another link, and a changed titled one says to upload again', async () => {
  const author = await openBuilder(pathToFileURL('dist/builder.html').href);
  await author.type('Where will', 'example.org/');
  const first = await author.output('link');
  assert.ok(first.endsWith(basename(await author.download('Download the page'))));
  await author.press('Generate');
  assert.notEqual(await author.output('link'), first);

  await author.type('Title', 'Week 1');
  await author.download('Download the page');
  assert.doesNotMatch(await helpWith(author), /has changed/);
  await author.press('Generate');
  assert.match(await helpWith(author), /has changed since you downloaded/);
});

test('the page’s title, which names a bookmark, holds the design’s', async () => {
  const author = await openBuilder();
  assert.equal(await author.page.title(), 'Flood-It puzzle builder');
  await author.type('Title', 'Week <b>1');
  assert.equal(await author.page.title(), 'Week <b>1 · Flood-It puzzle builder');
});

test('ticking a board for each learner puts help in the place of Generate, and leaves the box where it is', async () => {
  const author = await openBuilder();
  const label = 'A different board for each learner';
  const top = async () =>
    (await author.control(label)).evaluate(
      (box) => box.getBoundingClientRect().top - box.closest('details').getBoundingClientRect().top,
    );
  for (const width of [320, 1000]) {
    await author.page.setViewport({ width, height: 900 });
    const before = await top();
    await author.press(label);
    assert.match(await textOf(author.page, '.generate'), /^A change here replaces/);
    assert.equal(await top(), before, `at ${width} px`);
    await author.press(label);
  }
});

test('a double-click on Remove removes one puzzle, and the focus outlasts the button', async () => {
  const author = await openBuilder();
  const count = async () => (await author.page.$$('.thumbnail')).length;
  await author.press('Use the gentle set');
  await (await author.control('Remove')).click({ count: 2 });
  await author.drawn();
  assert.equal(await count(), 3);
  for (let press = 0; press < 2; press++) {
    await author.page.keyboard.press('Enter');
    await author.drawn();
  }
  assert.deepEqual(
    [await count(), await author.page.evaluate('document.activeElement.innerText')],
    [0, 'Sample'],
  );
});

test('Generate works while Extra moves is refused, and follows the colors of a pasted board', async () => {
  const author = await openBuilder();
  await paste(author, '012/345');
  assert.equal(await valueOf(author, 'Colors'), '6');
  await author.type('Width', '6');
  await author.type('Extra moves', 'many');
  const before = await previewed(author);
  await author.press('Generate');
  assert.notEqual(await previewed(author), before);
  assert.equal(new Set(parseBoard(await previewed(author)).tiles).size, 6);
});

test('the steppers change Extra moves, and stop at none', async () => {
  const author = await openBuilder();
  for (const button of ['One move fewer', 'One move more', 'One move more', 'One move fewer'])
    await author.press(button);
  assert.deepEqual(
    [await previewed(author), await problems(author)],
    [DEFAULT_ID.replace(',8', ',9'), ''],
  );
});

test('a folder gets the file’s name, with or without its last slash, and a file keeps its own', async () => {
  const author = await openBuilder();
  await author.type('Title', 'Week 1');
  for (const [address, path] of [
    ['/puzzles', '/puzzles/week-1.html'],
    ['/v1.2', '/v1.2/week-1.html'],
    ['/week-1'],
    ['/a.html'],
  ]) {
    await author.type('Where will', `example.org${address}`);
    assert.equal(await author.output('link'), `https://example.org${path ?? address}`);
  }
});

test('a refusal begins with a capital, and a ready set is confirmed aloud and has readable puzzles', async () => {
  const author = await openBuilder();
  await author.press('Set');
  await author.page.waitForSelector('#news[aria-live]::-p-text(Five puzzles from easy to hard)');
  await author.output('snippet');
  assert.equal(
    await author.page.$eval('.puzzle-list button', ({ ariaLabel }) => ariaLabel),
    'Puzzle 1, 4×4 easy, a different board for each learner',
  );
  await author.press('Daily');
  await author.type('Width', '14');
  assert.match(await textOf(author.page, '.problem.board'), /^Difficulty needs sides/);
});

test('the iframe of a practice set of ten holds it, after a win too', async () => {
  const boards = Array.from(
    { length: 10 },
    (_, at) => `${at ? `${at + 1}.` : ''}board=${formatBoard(seededBoard(String(at), 5, 5, 4))}`,
  );
  const author = await openBuilder(
    `${server.origin}/dist/builder.html#${boards.join('&')}&mode=practice`,
  );
  await author.type(
    'Where will',
    server.add('/ten.html', readFileSync(await author.download('Download the page'))),
  );
  const frame = (await visit(host(await author.output('iframe')))).frames()[1];
  await prepared(frame);
  await clickRoute(frame, solve(await stateOf(frame)).moves);
  await frame.waitForSelector('button[slot=complete]');
  const excess = await frame.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    return document.documentElement.scrollHeight - innerHeight;
  });
  assert.equal(excess, 0);
});
