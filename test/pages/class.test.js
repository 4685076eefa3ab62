// A class link, as its learners use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import { openBuilder } from '../support/author.js';
import { pages, READY_SET, rowsIn } from '../support/class.js';
import { enterAs, prepared, win, wonIn } from '../support/course.js';
import {
  assertInView,
  assertWellMade,
  newPage,
  server,
  stateOf,
  textOf,
  valueOnce,
  visit,
} from '../support/site.js';

const PHONE = { width: 390, height: 664 };
const linkTo = (changes) =>
  `${server.origin}/dist/class.html${pages.formatSet({ ...READY_SET, ...changes })}`;
const focusOf = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.localName);

async function reopen(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
}

async function handIn(page) {
  await page.click('#hand-in');
  return page.$eval('dialog textarea', ({ value }) => value);
}

test('from the front page a teacher has the link in four clicks, and a learner’s line is a row', async () => {
  const page = await visit(`${server.origin}/dist/index.html`, { width: 1366, height: 657 });
  await page
    .browserContext()
    .overridePermissions(server.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  const clipboard = () => valueOnce(page, () => navigator.clipboard.readText());
  await Promise.all([page.waitForNavigation(), page.click('a::-p-text(Make a link for a class)')]);
  for (const button of ['Set', 'Publish', 'Copy the class link'])
    await page.locator(`::-p-aria(${button}[role="button"])`).click();
  await page.waitForSelector('.news::-p-text(Copied)');
  const link = await clipboard();
  assert.ok(link.length < 500);

  await page.goto(link);
  await enterAs(page, 'Pupil 7');
  await win(page);
  await handIn(page);
  await page.click('dialog .gold');
  await page.waitForSelector('.news::-p-text(Copied)');
  await page.goto(link.replace('class.html', 'results.html'));
  await page.keyboard.down('Control');
  await page.keyboard.press('v', { commands: ['paste'] });
  await page.keyboard.up('Control');
  await page.waitForSelector('.mark');
  assert.match(await textOf(page, 'tbody:last-child tr'), /^Pupil 7 ✓ \d+ – – – – 20 Not yet$/);
});

test('a whole visit works by keyboard, fits a phone, and can hand in twice', async () => {
  const page = await visit(
    linkTo({ puzzles: READY_SET.puzzles.slice(0, 2), winsNeeded: 2 }),
    PHONE,
  );
  const set = pages.readSet(new URL(page.url()).hash);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const winByKeys = async () =>
    press(...solve(await stateOf(page)).moves.map((color) => String(color + 1)), 'Enter');
  await press('Tab', 'Space', 'Enter');
  assert.deepEqual(
    [await textOf(page, '.refusal'), await focusOf(page)],
    ['Type your name first.', 'name'],
  );
  await assertWellMade(page);
  await page.setViewport(PHONE);
  await page.keyboard.type('Ann\n');
  await page.waitForFunction('document.activeElement.localName === "flood-it-5x5"');
  await assertInView(page, 664);
  await winByKeys();

  await page.focus('#hand-in');
  await press('Enter');
  assert.deepEqual(rowsIn(await page.$eval('textarea', ({ value }) => value), set), [['Ann', 50]]);
  await assertWellMade(page);
  await press('Escape');
  assert.equal(await focusOf(page), 'hand-in');
  await assertWellMade(page);

  await page.focus('[slot=complete]');
  await press('Enter');
  await winByKeys();
  await press('Tab', 'Enter');
  assert.deepEqual(rowsIn(await page.$eval('textarea', ({ value }) => value), set), [['Ann', 100]]);
});

test('each name keeps its own boards and wins, through a changed link, until it is forgotten', async () => {
  const page = await visit(linkTo());
  await enterAs(page, 'Zoë B');
  const { puzzle } = await stateOf(page);
  await win(page);

  await Promise.all([page.waitForNavigation(), page.click('.who')]);
  await page.waitForSelector('.standing ::-p-text(1 of 5 won)');
  await page.click('::-p-text(Someone else)');
  await enterAs(page, '<b>李明');
  assert.notEqual((await stateOf(page)).puzzle, puzzle);
  assert.deepEqual([await wonIn(page), await textOf(page, '.who')], [[], '<b>李明']);

  const puzzles = READY_SET.puzzles.map((each) => ({ ...each, slack: 1 })).reverse();
  await reopen(page, linkTo({ puzzles, title: 'Week 1, easier' }));
  await page.click('::-p-text(Someone else)');
  await enterAs(page, ' zoe\u0308b ');
  assert.deepEqual(await wonIn(page), [5]);

  await page.reload();
  await page.click('summary');
  await assertWellMade(page);
  for (const next of ['Continue as <b>李明', 'Start']) {
    await page.$eval('details', (names) => (names.open = true));
    await page.click('#forget-0');
    await page.click('dialog[open] .solid');
    assert.equal(await textOf(page, '.gold'), next);
  }
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('it has the set’s language, colors and theme, and its line reads the same', async () => {
  const page = await newPage();
  for (const [lang, ask, hand] of [
    ['es', 'Escribe tu nombre', 'Ganados: 0 de 5'],
    ['fr', 'Écrivez votre nom', 'Réussies : 0 sur 5'],
    ['de', 'Gib deinen Namen ein', '0 von 5 gelöst'],
  ]) {
    await reopen(page, linkTo({ lang, code: lang, theme: 'dark', palette: 'Ink #000' }));
    assert.equal(await textOf(page, 'h2'), ask);
    await enterAs(page, 'Ann');
    assert.match(await textOf(page, 'flood-it-5x5 >>> #color-0'), /Ink/);
    assert.match(await handIn(page), /^\[Flood-It\] Ann: 0\/5, Week 1 #F1\w+#$/);
    assert.equal(await textOf(page, '#score'), hand);
  }
  await assertWellMade(page);
});

test('a damaged link says so, and blocked storage still lets a learner hand in', async () => {
  const page = await visit(linkTo().slice(0, -20));
  assert.match(await textOf(page, 'main'), /^This link is damaged.*ask your teacher/);
  await page.evaluateOnNewDocument(() =>
    Object.defineProperty(window, 'localStorage', { get: () => null.blocked }),
  );
  await reopen(page, linkTo());
  await enterAs(page, 'Ann');
  await win(page);
  assert.match(await textOf(page, '[role=alert]'), /not saving/);
  assert.deepEqual(rowsIn(await handIn(page)), [['Ann', 20]]);
});

test('from disk the builder gives two files, which work together from disk', async () => {
  const author = await openBuilder(pathToFileURL('dist/builder.html').href);
  await author.press('Use the gentle set');
  await author.goTo('class');
  assert.match(await textOf(author.page, '.caution'), /open from your disk/);
  const [forClass, forResults] = [
    await author.download('Download the class page'),
    await author.download('Download the results page'),
  ];

  const page = await visit(pathToFileURL(forClass).href);
  await enterAs(page, 'Ann');
  await prepared(page);
  await win(page);
  const line = await handIn(page);
  await page.goto(pathToFileURL(forResults).href);
  await page.focus('#answers');
  await page.keyboard.sendCharacter(line);
  await page.waitForSelector('.mark');
  assert.match(await textOf(page, 'tbody:last-child tr'), /^Ann .* 25 Not yet$/);
});

test('the builder offers the files too for a link that is too long, or a site without the pages', async () => {
  const board = formatBoard(generateBoard('long', { width: 32, colors: 2 }));
  const long = await openBuilder(
    `${server.origin}/dist/builder.html#board=${board}&2.board=${board}&destination=class`,
  );
  await long.page.waitForSelector('.caution::-p-text(too long to post)');
  for (const name of ['class', 'results'])
    server.add(`/lone/${name}.html`, 'The site’s front page');
  const alone = await openBuilder(
    `${server.add('/lone/builder.html', readFileSync('dist/builder.html'))}#destination=class`,
  );
  await alone.page.waitForSelector('.caution::-p-text(does not have class.html)');
  assert.ok(await alone.control('Download the class page'));
});
