// When an assignment makes a request of the course system, which may block the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, LESSON_ROWS, WIN } from '../support/boards.js';
import { attend, notice, publish, turnTo } from '../support/course.js';
import { clickPart, clickRoute, hide, host, stateOf, textOf, winBy } from '../support/site.js';

const [STATUS, SCORE, SUSPEND] = [
  'cmi.core.lesson_status',
  'cmi.core.score.raw',
  'cmi.suspend_data',
];

async function begin(habits = { moodle: true }, { record, settings = '' } = {}) {
  const url = await publish(undefined, `#board=${DEFAULT_ID}&2.board=${LESSON_ROWS}${settings}`);
  const learner = await attend(url, habits, { record, isClockStopped: true });
  return { ...learner, opening: await learner.calls() };
}

const requestsIn = (calls) =>
  calls.flatMap(([call, name]) => {
    if (call === 'LMSCommit') return 'commit';
    return call === 'LMSGetValue' && name === SCORE ? 'read' : [];
  });

test('moves, Undo, a strike and Restart call nothing, and the win takes two requests', async () => {
  const learner = await begin();
  await clickRoute(learner.frame(), '121');
  for (const part of ['undo', 'check', 'restart']) await clickPart(learner.frame(), part);
  await clickRoute(learner.frame(), WIN);
  assert.deepEqual(await learner.calls(), []);

  await clickPart(learner.frame(), 'check');
  assert.deepEqual(await learner.grade(), ['incomplete', '50']);
  await learner.pause();
  assert.deepEqual(requestsIn(await learner.calls()), ['read', 'commit']);
});

test('a practice run takes two requests from its first move to its win', async () => {
  const learner = await begin({ openEdx: true }, { settings: '&mode=practice' });
  await clickRoute(learner.frame(), WIN);
  await learner.pause();
  assert.deepEqual(requestsIn(await learner.calls()), ['read', 'commit']);
  assert.deepEqual(await learner.grade(), ['incomplete', '50']);
});

for (const [moment, act] of Object.entries({
  'after a pause': (learner) => learner.pause(),
  'on turning to another puzzle': (learner) => turnTo(learner.frame(), 2),
  'when the page is hidden': (learner) => learner.lookAway(),
})) {
  test(`a run is saved ${moment}, with one request`, async () => {
    const learner = await begin();
    await clickRoute(learner.frame(), '102');
    await act(learner);
    assert.match((await learner.stored())[SUSPEND], /\|00102\|\.$/);
    await learner.pause();
    assert.deepEqual(requestsIn(await learner.calls()), ['commit']);
  });
}

test('a run is saved when the page is left with no pause', async () => {
  const learner = await begin();
  await clickRoute(learner.frame(), '102');
  await learner.relaunch();
  assert.deepEqual((await stateOf(learner.frame())).history, [1, 0, 2]);
});

test('a visit writes its status, even if that is unchanged and nothing is played', async () => {
  for (const status of ['incomplete', 'completed', 'passed']) {
    const { opening } = await begin({}, { record: { [STATUS]: status } });
    assert.deepEqual(opening.filter(([call]) => call !== 'LMSGetLastError').slice(-2), [
      ['LMSSetValue', STATUS, status],
      ['LMSCommit', ''],
    ]);
  }
});

test('after a failed commit moves still call nothing, and the win arrives at the next pause', async () => {
  const learner = await begin();
  await learner.failCommits(1);
  await winBy(learner.frame(), WIN);
  await learner.calls();
  await clickPart(learner.frame(), 'restart');
  await clickRoute(learner.frame(), '121');
  assert.deepEqual(await learner.calls(), []);
  assert.match(await notice(learner.frame()), /could not be saved/);

  await learner.pause();
  assert.deepEqual(
    [await learner.grade(), await notice(learner.frame())],
    [['incomplete', '50'], ''],
  );
});

test('a win whose repeat Moodle loses while the page is hidden is sent again on return', async () => {
  const learner = await begin();
  await learner.failCommits(3);
  await winBy(learner.frame(), WIN);
  await learner.lookAway(async () => {
    await learner.page.waitForFunction('commitsToFail === 0', { polling: 20 });
    assert.match(await textOf(learner.frame(), '#record'), /No score recorded yet/);
  });
  assert.deepEqual(await learner.grade(), ['incomplete', '50']);
  assert.match(await textOf(learner.frame(), '#record'), /Recorded: 50/);
});

test('such a win is also sent again if the page is left while still hidden', async () => {
  const learner = await begin();
  await learner.failCommits(3);
  await winBy(learner.frame(), WIN);
  const comeBack = await hide(learner.page);
  await learner.page.waitForFunction('commitsToFail === 0', { polling: 20 });
  await learner.page.goto(host(''));
  await comeBack();
  assert.deepEqual(await learner.grade(), ['incomplete', '50']);
});
