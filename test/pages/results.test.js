// The teacher's table. answers.test.js has the reading and checking of each line.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { lineOf, pages, READY_SET } from '../support/class.js';
import { printed } from '../support/pdf.js';
import {
  assertWellMade,
  newPage,
  scratch,
  server,
  textOf,
  valueOnce,
  visit,
} from '../support/site.js';

const ADDRESS = `${server.origin}/dist/results.html${pages.formatSet(READY_SET)}`;
const LINES = [
  lineOf('Zoë', 'wwwt'),
  lineOf('Zoë', 'w'),
  lineOf('=1+1', 'wt'),
  lineOf('<b>Bo', 'wwwww'),
  lineOf('Cy', 'ww').slice(0, -9),
  lineOf('Di', 'w', { ...READY_SET, code: 'other', title: 'Week 2' }),
];

const checked = (page) =>
  valueOnce(page, () => /^\s*\d+ answers?:/.test(document.querySelector('#tally').textContent));
const rowsOf = (page) =>
  page.$$eval('tbody:last-child tr', (rows) =>
    rows.map((row) => row.innerText.replace(/\s+/g, ' ').trim()),
  );

/** As Ctrl+V does, with no need for the clipboard. */
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const target = document.querySelector('#answers') ?? document.body;
    target.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

async function filled(options, address = ADDRESS) {
  const page = await newPage(options);
  await page.goto(address);
  await paste(page, LINES.join('\nThanks!\n'));
  await checked(page);
  return page;
}

test('a paste gives the table and each puzzle’s summary, and a flagged line counts in nothing', async () => {
  const page = await filled();
  assert.equal(
    await textOf(page, '#tally'),
    '6 answers: 4 counted, from 3 learners. 2 need a look.',
  );
  assert.deepEqual(await rowsOf(page), [
    '<b>Bo ✓ 15 ✓ 25 ✓ 35 ✓ 45 ✓ 55 100 Yes',
    '=1+1 ✓ 14 ✕ 24 – – – 20 Not yet',
    'Cy Damaged, ask again. The end of the code is missing, or it is broken. See the line',
    'Di For another set. This line says “Week 2”. See the line',
    'Zoë 2 answers ✓ 13 ✓ 23 ✓ 33 ✕ 43 – 60 Yes',
  ]);
  assert.match(
    await textOf(page, '.summary'),
    /^The class 4×4 easy 3 of 3 won Median 14 tried .* 6×6 medium 1 of 3 won Median 44 tried .* Median 60 2 of 3$/,
  );
  await page.click('thead ::-p-text(Score)');
  assert.deepEqual(
    (await rowsOf(page)).map((row) => row.split(' ')[0]),
    ['<b>Bo', 'Zoë', '=1+1', 'Cy', 'Di'],
  );
  await page.click('.flagged summary');
  await assertWellMade(page);
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await assertWellMade(page);
});

test('a cell opens its learner’s replay, which ends flooded, and the table holds still', async () => {
  const page = await filled();
  await page.setViewport({ width: 1366, height: 657 });
  const cell = await page.$('tbody:last-child tr:last-child td:nth-of-type(3) button');
  await cell.scrollIntoView();
  const place = await cell.boundingBox();
  await cell.click();
  assert.match(
    await textOf(page, '.replay'),
    /^Zoë, puzzle 3 Won in (\d+) of \1 moves 33 moves tried 2 strikes$/,
  );
  assert.deepEqual(await cell.boundingBox(), place);
  await page.$eval('flood-it-5x5', (replay) => (replay.step = Infinity));
  assert.match(await textOf(page, 'flood-it-5x5 >>> [part=caption]'), /25 of 25 tiles flooded/);
  await assertWellMade(page);
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate('document.activeElement.ariaLabel'), 'Won, 33 moves tried');
});

test('a win replays in the set’s language, and in its own color names', async () => {
  for (const look of [{ lang: 'de' }, { lang: 'fr', palette: '1, 2, 3, 4' }]) {
    const page = await filled(
      {},
      ADDRESS.split('#')[0] + pages.formatSet({ ...READY_SET, ...look }),
    );
    await page.click('button.won');
    await page.$eval('flood-it-5x5', (replay) => (replay.step = Infinity));
    assert.match(await textOf(page, 'flood-it-5x5 >>> [part=caption]'), /16 \D+ 16/);
  }
});

test('the CSV has its accents, no formula and no zero for a flagged line, and paper has every row', async () => {
  const downloadPath = mkdtempSync(join(scratch, 'csv-'));
  const page = await filled({ downloadPath });
  await page.click('.actions .primary');
  while (!readdirSync(downloadPath).includes('Week 1 results.csv')) await sleep(20);
  const text = readFileSync(join(downloadPath, 'Week 1 results.csv'), 'utf8');
  assert.equal(text[0], '\ufeff');
  assert.deepEqual(
    Papa.parse(text, { header: true }).data.map((row) => [
      row.Name,
      row.Score,
      row['Puzzle 2 result'],
    ]),
    [
      ['<b>Bo', '100', 'Won'],
      ["'=1+1", '20', 'Not won'],
      ['Cy', '', ''],
      ['Di', '', ''],
      ['Zoë', '60', 'Won'],
    ],
  );

  const [{ text: paper }] = await printed(page);
  for (const words of ['Week1results', 'Numbersaremovestried', 'Damaged', 'Zoë', 'doesnotprove'])
    assert.ok(paper.includes(words), words);
  assert.ok(!paper.includes('Download'));
});

test('a reload keeps the answers, a repeat counts once, Clear forgets them, and no name leaves the tab', async () => {
  const page = await filled();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.reload();
  await checked(page);
  await paste(page, `> ${LINES[0]}\n${lineOf('Al', 'w')}`);
  await page.waitForSelector('#tally::-p-text(7 answers)');
  assert.match(await textOf(page, '#tally'), /1 repeated line counts once/);
  assert.deepEqual([page.url(), await page.evaluate('localStorage.length')], [ADDRESS, 0]);
  assert.deepEqual(
    requests.filter((url) => url !== ADDRESS && !url.startsWith('data:')),
    [],
  );

  page.once('dialog', (question) => question.accept());
  await page.click('.actions ::-p-text(Clear)');
  await page.waitForSelector('#answers');
  assert.equal(await page.evaluate('sessionStorage.length'), 0);
});

test('a form’s table is read from a file, zipped or in Excel’s UTF-16, and a workbook is named and refused', async () => {
  const page = await visit(ADDRESS);
  const files = Object.entries({
    'form.xlsx': zipSync({ 'xl/workbook.xml': Buffer.from('<workbook/>') }),
    'form.txt': Buffer.from(`\ufeffTime\tAnswer\r\n09:00\t"${LINES[0]}"\r\n`, 'utf16le'),
    'form.csv.zip': zipSync({ 'form.csv': Buffer.from(`09:05,"${LINES[3]}"`) }),
  });
  for (const [name, bytes] of files) writeFileSync(join(scratch, name), bytes);
  await (await page.$('[type=file]')).uploadFile(...files.map(([name]) => join(scratch, name)));
  await page.waitForSelector('#tally::-p-text(2 counted)');
  await page.waitForSelector('.problem::-p-text(form.xlsx: That is a workbook)');
  assert.match((await rowsOf(page)).join(), /^<b>Bo .* 100 Yes,Zoë .* 60 Yes$/);
});

test('text with no answer stays in the box, and too much is refused with nothing added', async () => {
  const page = await visit(ADDRESS);
  await assertWellMade(page);
  await paste(page, 'Dear class, thank you.');
  await page.waitForSelector('.problem::-p-text(There is no answer in that)');
  assert.equal(await page.$eval('#answers', ({ value }) => value), 'Dear class, thank you.');
  await paste(
    page,
    Array.from({ length: 5001 }, (_, at) => `[Flood-It] Pupil ${at}: 0/5 #F1x#`).join('\n'),
  );
  await page.waitForSelector('.problem::-p-text(over 5,000 answers)');
  assert.deepEqual(
    [await page.$('table'), await page.evaluate('sessionStorage.length')],
    [null, 0],
  );
});

test('with no set it takes the class link, and says what is wrong with any other', async () => {
  const page = await visit(`${server.origin}/dist/results.html`);
  const link = ADDRESS.replace('results.html', 'class.html');
  await page.locator('input').fill(link.slice(0, -3));
  await page.keyboard.press('Enter');
  assert.match(await textOf(page, '.problem'), /This link is damaged/);
  await page.locator('input').fill(link);
  await page.keyboard.press('Enter');
  await page.waitForSelector('h1::-p-text(Week 1)');
});
