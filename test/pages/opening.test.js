// What a set does while its puzzles are still being drawn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, LESSON_ROWS, WIN } from '../support/boards.js';
import { attend, holdSlices, publish, turnTo, win, wonIn } from '../support/course.js';
import { clickRoute, stateOf, textOf, winBy } from '../support/site.js';

const drawn = (number) => `&${number}.board=${DEFAULT_ID}&${number}.drawn=true`;
const set = () =>
  publish(undefined, `#draw=pinned&board=${DEFAULT_ID}${[2, 3, 4].map(drawn).join('')}`);

/** Opens the set again, and returns the means to go back to a page that is not held. */
async function relaunchHeld({ page }) {
  const { identifier } = await page.evaluateOnNewDocument(holdSlices);
  await page.reload();
  await page.frames()[1].waitForSelector('flood-it-5x5');
  return () => page.removeScriptToEvaluateOnNewDocument(identifier);
}

test('the puzzle that a learner left is drawn first, with its run', async () => {
  const learner = await attend(await set());
  await turnTo(learner.frame(), 3);
  await clickRoute(learner.frame(), '012');
  const left = await stateOf(learner.frame());

  await relaunchHeld(learner);
  await learner.frame().evaluate(async () => {
    while (document.querySelector('main').ariaBusy === 'true') {
      window.runSlice();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  assert.deepEqual(await stateOf(learner.frame()), left);
  assert.equal(await textOf(learner.frame(), '#record'), 'Preparing your puzzles…');
});

test('winning and leaving before the others are drawn loses no win, old or new', async () => {
  const learner = await attend(await set(), { moodle: true });
  await turnTo(learner.frame(), 4);
  await win(learner.frame());
  await turnTo(learner.frame(), 1);

  const release = await relaunchHeld(learner);
  await learner.frame().waitForSelector('main[aria-busy=false]');
  await winBy(learner.frame(), WIN);
  assert.equal(await textOf(learner.frame(), '#record'), 'Preparing your puzzles…');
  await release();
  await learner.relaunch();
  assert.deepEqual(await wonIn(learner.frame()), [1, 4]);
  assert.deepEqual(await learner.grade(), ['incomplete', '50']);
  const stored = await learner.stored();
  assert.equal(stored['cmi.interactions.3.result'], 'correct');
  assert.equal(stored['cmi.interactions.4.id'], undefined);
});

test('visits that end before the drawing does leave the record as it was', async () => {
  const url = await publish(
    undefined,
    `#draw=pinned&board=${DEFAULT_ID}${drawn(2)}&3.board=${LESSON_ROWS}`,
  );
  const learner = await attend(url);
  await turnTo(learner.frame(), 3);
  await clickRoute(learner.frame(), '01');
  await turnTo(learner.frame(), 1);
  const record = async () => ({ ...(await learner.stored()), 'cmi.core.session_time': 'any' });
  const before = await record();

  const release = await relaunchHeld(learner);
  await learner.page.reload();
  await learner.frame().waitForSelector('flood-it-5x5');
  await release();
  await learner.relaunch();
  assert.deepEqual(await record(), before);
});
