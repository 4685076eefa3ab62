// How a set leads on from a win.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, LESSON_ROWS } from '../support/boards.js';
import { attend, publish, turnTo, win } from '../support/course.js';
import { assertInView, stateOf, textOf } from '../support/site.js';

const trio = () =>
  publish(undefined, `#board=${DEFAULT_ID}&2.board=${LESSON_ROWS}&3.board=012/120`);
const current = (frame) => textOf(frame, 'nav [aria-current=true]');

test('a win offers the next unwon puzzle, going round, and the last says that the set is done', async () => {
  const frame = (await attend(await trio())).frame();
  await turnTo(frame, 2);
  for (const next of ['3', '1']) {
    await win(frame);
    await assertInView(frame, 400);
    assert.equal(await textOf(frame, '[slot=complete]'), 'Next puzzle');
    await frame.click('[slot=complete]');
    assert.deepEqual([await current(frame), (await stateOf(frame)).status], [next, 'playing']);
  }
  await win(frame);
  await frame.waitForSelector('p[slot=complete]', { visible: true });
  assert.equal(await textOf(frame, '[slot=complete]'), 'All won. The set is done.');
});

test('Next puzzle skips a won one, and leaves the keys to the game', async () => {
  const { page, frame } = await attend(await trio());
  for (const number of [2, 1]) {
    await turnTo(frame(), number);
    await win(frame());
  }
  await frame().focus('[slot=complete]');
  await page.keyboard.press('Enter');
  await page.keyboard.press('2');
  assert.deepEqual([await current(frame()), (await stateOf(frame())).history], ['3', [1]]);
});

test('a puzzle on its own leads nowhere', async () => {
  const frame = (await attend(await publish())).frame();
  await win(frame);
  assert.equal(await frame.$('[slot=complete]'), null);
});
