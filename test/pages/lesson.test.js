import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generateBoard, parseBoard } from 'flood-it-5x5/engine';
import { boardsByDepth, floodAll, regionOf } from '../support/reference.js';
import { LESSON_ROWS, toMoves } from '../support/boards.js';
import {
  addWidgetScript,
  assertWellMade,
  server,
  textOf,
  visit,
  watchShifts,
} from '../support/site.js';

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
  await assertWellMade(page);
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
