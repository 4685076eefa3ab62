// What real course systems do, against a stand-in that keeps only what it was sent.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatBoard, generateBoard, solve } from 'flood-it-5x5/engine';
import { DEFAULT_ID, LESSON_ROWS, WIN } from '../support/boards.js';
import {
  attend,
  deadlock,
  notice,
  noticeClears,
  publish,
  publishSet,
  turnTo,
  useReadySet,
  win,
} from '../support/course.js';
import { assertInView, clickPart, clickRoute, stateOf, textOf, winBy } from '../support/site.js';

const [STATUS, SCORE, SUSPEND] = [
  'cmi.core.lesson_status',
  'cmi.core.score.raw',
  'cmi.suspend_data',
];
const MOODLE = { moodle: true };
const RESPONSE = 'cmi.interactions.0.student_response';

const single = () => publish();
const pair = () => publishSet(`board=${DEFAULT_ID}&2.board=${LESSON_ROWS}`);

for (const failures of [1, 3]) {
  test(`in Moodle the grade and the evidence arrive after ${failures} failed commits, and the page tells meanwhile`, async () => {
    const learner = await attend(await single(), MOODLE, { isClockStopped: true });
    await clickRoute(learner.frame(), WIN);
    await learner.failCommits(failures);
    await clickPart(learner.frame(), 'check');
    assert.match(
      await textOf(learner.frame(), 'header p'),
      /No score recorded yet.*could not be saved/,
    );
    await assertInView(learner.frame(), 400);

    for (let retry = 0; retry < failures; retry++) await learner.pause();
    await noticeClears(learner.frame());
    assert.deepEqual(await learner.grade(), ['completed', '100']);
    assert.equal(await textOf(learner.frame(), '#record'), 'Recorded: 100 of 100.');
    const stored = await learner.stored();
    assert.equal(
      stored[RESPONSE],
      `won in 8 moves; moves tried 8; strikes 0; route ${WIN}; ${DEFAULT_ID}`,
    );
    assert.equal(stored['cmi.interactions.0.result'], 'correct');
    await learner.relaunch();
    assert.equal((await stateOf(learner.frame())).status, 'complete');
    assert.match(await notice(learner.frame()), /may not count/);
  });
}

test('the stored score never falls, through failed commits too', async () => {
  const learner = await attend(await pair(), MOODLE, {
    record: { [STATUS]: 'failed', [SCORE]: '60' },
  });
  assert.deepEqual(await learner.grade(), ['incomplete', '60']);
  await win(learner.frame());
  await turnTo(learner.frame(), 2);
  await clickRoute(learner.frame(), '01201');
  await learner.failCommits(1);
  await clickPart(learner.frame(), 'check');
  await learner.page.waitForFunction('scoresStored.at(-1) === 100');
  const scores = await learner.page.evaluate('scoresStored');
  assert.deepEqual(
    scores,
    scores.toSorted((a, b) => a - b),
  );
  assert.deepEqual([scores[0], await learner.grade()], [60, ['completed', '100']]);
});

test('Open edX, which tells no score, keeps a win through Restart and a deadlock', async () => {
  const learner = await attend(await single(), { openEdx: true });
  await winBy(learner.frame(), WIN);
  await clickPart(learner.frame(), 'restart');
  await learner.relaunch();
  await deadlock(learner.frame());
  assert.deepEqual(await learner.grade(), ['completed', '100']);
  assert.match((await learner.stored())[RESPONSE], /moves tried 8; strikes 0; route 10231023/);
});

test('Chamilo, which stops at a final status, takes a win after a deadlock, with its counts', async () => {
  const learner = await attend(await single(), { chamilo: true });
  await deadlock(learner.frame());
  await learner.relaunch();
  assert.equal((await learner.stored())['cmi.interactions.0.result'], 'wrong');
  await clickPart(learner.frame(), 'restart');
  await winBy(learner.frame(), WIN);
  const stored = await learner.stored();
  assert.deepEqual(await learner.grade(), ['completed', '100']);
  assert.match(stored[RESPONSE], /moves tried 16; strikes 2;/);
  assert.match(stored['cmi.core.session_time'], /^\d\d:\d\d:\d\d$/);
});

for (const habits of [
  { isInitializedByHost: true },
  { failsOnUnset: true },
  { throwsOn: 'score.min' },
  { throwsOn: 'interactions' },
]) {
  test(`the grade arrives with no warning from a system that has ${JSON.stringify(habits)}`, async () => {
    const learner = await attend(await single(), habits);
    await winBy(learner.frame(), WIN);
    assert.deepEqual(
      [await learner.grade(), await notice(learner.frame())],
      [['completed', '100'], ''],
    );
  });
}

test('a practice run that the first release left with no score gets 100, past a failed commit', async () => {
  const undone = '1|5x5:0123111320202313210213023|practice|playing|0|1023102';
  const record = { [STATUS]: 'completed', [SUSPEND]: undone };
  const learner = await attend(
    await publish(undefined, '#mode=practice'),
    { ...MOODLE, commitsToFail: 1 },
    { record },
  );
  await learner.frame().waitForSelector('::-p-text(Recorded: 100)');
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

test('one read that throws costs no win and no evidence', async () => {
  const url = await publish(useReadySet);
  const first = await attend(url);
  await win(first.frame());
  const record = await first.stored();
  for (const firstReadThrows of ['cmi.core.student_id', SUSPEND]) {
    const learner = await attend(url, { firstReadThrows }, { record });
    await learner.frame().waitForSelector('nav .won');
    const stored = await learner.stored();
    assert.deepEqual([stored[SUSPEND], stored[RESPONSE]], [record[SUSPEND], record[RESPONSE]]);
  }
});

test('saved data that can never be read is left alone, and does not hold the grade up', async () => {
  const learner = await attend(
    await single(),
    { failsOnUnset: true },
    { record: { 'cmi.core.entry': 'resume' } },
  );
  await winBy(learner.frame(), WIN);
  await noticeClears(learner.frame());
  assert.deepEqual(
    [await learner.grade(), (await learner.stored())[SUSPEND]],
    [['completed', '100'], undefined],
  );
});

test('a system that throws on suspend data still gets the grade, and the learner is told', async () => {
  const learner = await attend(await single(), { throwsOn: 'suspend_data' });
  await winBy(learner.frame(), WIN);
  assert.deepEqual(await learner.grade(), ['completed', '100']);
  assert.match(await notice(learner.frame()), /could not be saved/);
});

test('play before a late system answers does not replace a better run, and a better one is kept', async () => {
  const late = { isLate: true };
  const record = { [SUSPEND]: `1|${DEFAULT_ID}|challenge|playing|0|10231` };
  for (const [played, kept] of [
    ['2', '10231'],
    ['132102', '132102'],
  ]) {
    const learner = await attend(await single(), late, { record });
    assert.match(await notice(learner.frame()), /No course system/);
    await clickRoute(learner.frame(), played);
    await learner.page.evaluate('start()');
    await noticeClears(learner.frame());
    assert.equal((await stateOf(learner.frame())).history.join(''), kept);
  }
});

test('a learner is told when a late system replaces the boards that they were playing', async () => {
  const url = await publish(useReadySet);
  const learner = await attend(url, { isLate: true, learner: 'a1' });
  await win(learner.frame());
  await learner.page.evaluate('start()');
  await learner.frame().waitForSelector('::-p-text(your own boards)');
  await win(learner.frame());
  assert.equal(
    await textOf(learner.frame(), 'header p'),
    '1 of 5 won. Recorded: 20 of 100. Choose your next puzzle.',
  );
});

test('suspend data that was cut short is noticed, and the wins in it are kept', async () => {
  const learner = await attend(await pair(), { openEdx: true, suspendLimit: 32 });
  await win(learner.frame());
  await learner.relaunch();
  assert.match(
    await textOf(learner.frame(), 'header p'),
    /1 of 2 won. Recorded: 50 of 100.*was lost/,
  );
  assert.match((await learner.stored())[RESPONSE], /route \d{8};/);
});

for (const habits of [MOODLE, {}]) {
  test(`two tabs add to one grade in ${habits.moodle ? 'Moodle' : 'a system that stores whole records'}, and use no web storage or cookie`, async () => {
    const first = await attend(await pair(), habits);
    const second = await attend(await pair(), habits, { context: first.page.browserContext() });
    await first.page.bringToFront();
    await win(first.frame());
    await second.page.bringToFront();
    await second.frame().waitForSelector('nav .won');
    await turnTo(second.frame(), 2);
    await win(second.frame());
    await first.page.bringToFront();
    await first.frame().waitForSelector('nav .won + .won');
    await clickPart(first.frame(), 'restart');
    await first.relaunch();
    assert.deepEqual(await first.grade(), ['completed', '100']);
    assert.deepEqual(
      await first.page.evaluate(
        '[Object.keys(localStorage), sessionStorage.length, document.cookie]',
      ),
      [['server'], 0, ''],
    );
  });
}

test('a response too long for the standard names the puzzle by number, and says that it is shortened', async () => {
  const board = generateBoard('long', { width: 16, colors: 3 });
  const learner = await attend(await publish(undefined, `#board=${formatBoard(board)}`));
  const route = solve(board).moves.join('');
  await winBy(learner.frame(), route);
  assert.equal(
    (await learner.stored())[RESPONSE],
    `won in ${route.length} moves; moves tried ${route.length}; strikes 0; route ${route}; puzzle 1 (shortened)`,
  );
});

test('ten puzzles with the longest runs fit, and lose moves alone', async () => {
  const boards = Array.from(
    { length: 10 },
    (_, at) =>
      `${at ? `${at + 1}.` : ''}board=${at}${(at + 1) % 10}/${(at + 1) % 10}${at}&${at ? `${at + 1}.` : ''}slack=997`,
  );
  const learner = await attend(await publish(undefined, `#${boards.join('&')}`));
  await assertInView(learner.frame(), 400);
  for (let number = 1; number <= 10; number++) {
    await turnTo(learner.frame(), number);
    await learner.frame().$eval('flood-it-5x5', (game) => {
      const colors = game.state.tiles;
      game.restore({
        ...game.state,
        history: Array.from({ length: 998 }, (_, move) => colors[(move + 1) % 2]),
      });
      game.play(colors[1]);
      game.check();
    });
  }
  await learner.relaunch();
  const stored = await learner.stored();
  assert.equal(await textOf(learner.frame(), 'header p'), '10 of 10 won. Recorded: 100 of 100.');
  for (let index = 0; index < 10; index++)
    assert.match(
      stored[`cmi.interactions.${index}.student_response`],
      /^won in 999 moves; moves tried 1; strikes 0; route \d+\.\.\.; puzzle \d+ \(shortened\)$/,
    );
});

// One sample of each version, as it was stored. Add to these, and never change one.
for (const { version, text, shows, history, score } of JSON.parse(
  readFileSync('test/fixtures/suspend-data.json', 'utf8'),
)) {
  test(`suspend data ${text} opens whole`, async () => {
    const learner = await attend(
      await (version === 1 ? single : pair)(),
      {},
      { record: { [SUSPEND]: text } },
    );
    const state = await stateOf(learner.frame());
    assert.deepEqual(
      [`${state.status} ${state.strikes}`, state.history.join(''), (await learner.stored())[SCORE]],
      [shows, history, score],
    );
    if (version === 3) assert.equal((await learner.stored())[SUSPEND], text);
  });
}
