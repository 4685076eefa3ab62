// What makes a set done, and that a status is never taken for a win.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openBuilder, valueOf } from '../support/author.js';
import { DEFAULT_ID, LESSON_ROWS, WIN } from '../support/boards.js';
import { attend, handIn, publish, publishSet, turnTo, win } from '../support/course.js';
import { clickRoute, server, textOf } from '../support/site.js';

const TRIO = `board=${DEFAULT_ID}&2.board=${LESSON_ROWS}&3.board=012/120`;
const MOODLE = { moodle: true };

async function winPuzzles({ frame }, ...numbers) {
  for (const number of numbers) {
    await turnTo(frame(), number);
    await win(frame());
  }
}

test('a status that "Force completed" has set is no win on the next visit', async () => {
  const habits = { ...MOODLE, forcesCompleted: true };
  const learner = await attend(await publishSet(`${TRIO}&mode=practice`), habits);
  await clickRoute(learner.frame(), WIN);
  await learner.relaunch();
  assert.deepEqual(await learner.grade(), ['completed', '33']);
});

test('a pass by a mastery score is no win, and a hand-in does not take it away', async () => {
  const learner = await attend(
    await publishSet(TRIO),
    { ...MOODLE, masteryScore: 60 },
    { isClockStopped: true },
  );
  await winPuzzles(learner, 1, 2);
  await learner.relaunch();
  assert.deepEqual(await learner.grade(), ['passed', '67']);
  await learner.failCommits(1);
  await handIn(learner.frame());
  assert.equal(await textOf(learner.frame(), '#hand-in'), 'Handing in…');
  await learner.pause();
  assert.equal(await textOf(learner.frame(), '#hand-in'), 'Handed in');
  assert.deepEqual(await learner.grade(), ['passed', '67']);
});

test('a status with no saved data and no score earns nothing', async () => {
  for (const status of ['completed', 'passed']) {
    const record = { 'cmi.core.lesson_status': status };
    const learner = await attend(await publishSet(`${TRIO}&mode=practice`), MOODLE, { record });
    assert.deepEqual(await learner.grade(), [status, undefined]);
  }
});

test('a set is done at the wins that the teacher chose, stays done, and scores its share', async () => {
  const url = await publish((author) => author.choose('Done when', '2'), `#v=2&${TRIO}&end=1`);
  const learner = await attend(url, { openEdx: true });
  await winPuzzles(learner, 1);
  assert.deepEqual(await learner.grade(), ['incomplete', '33']);
  assert.match(await textOf(learner.frame(), '#record'), /^1 of 3 won\. Win 2 to finish\./);
  await winPuzzles(learner, 3);
  assert.deepEqual(await learner.grade(), ['completed', '67']);
  assert.match(await textOf(learner.frame(), '#record'), /^2 of 3 won\. The set is done\./);
  assert.equal(await learner.frame().$('#hand-in'), null);

  const record = await learner.stored();
  const stricter = await attend(await publishSet(TRIO), { openEdx: true }, { record });
  assert.deepEqual(await stricter.grade(), ['completed', '67']);
});

test('only an older challenge’s address opens with Passed, and a ready set starts afresh', async () => {
  const author = await openBuilder();
  for (const [fragment, status] of [
    [`v=2&${TRIO}&end=1`, 'completed'],
    [`${TRIO}&mode=practice`, 'completed'],
    [TRIO, 'passed'],
  ]) {
    await author.reopen(`${server.origin}/dist/builder.html#${fragment}`);
    await author.page.reload();
    assert.equal(await valueOf(author, 'When done'), status, fragment);
  }
  await author.press('Use the ready set');
  assert.equal(await valueOf(author, 'When done'), 'completed');
});

test('a hand-in that an older release called completed becomes failed, with its score', async () => {
  const record = {
    'cmi.core.lesson_status': 'completed',
    'cmi.core.score.raw': '33',
    'cmi.suspend_data': '2|set|33;h|0|fsjw,1,8,0;2id0w,0,0,0|10231023;|1010231023;00|.',
  };
  const learner = await attend(await publishSet(TRIO), MOODLE, { record });
  assert.deepEqual(await learner.grade(), ['failed', '33']);
});
