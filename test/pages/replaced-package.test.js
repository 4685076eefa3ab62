// A teacher replaces the zip between a learner's visits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, DEFAULT_ROWS, LESSON_ROWS, MISS, WIN } from '../support/boards.js';
import { attend, deadlock, publish, turnTo, win, wonIn } from '../support/course.js';
import { clickRoute, stateOf, textOf } from '../support/site.js';

const [A, B, C] = [DEFAULT_ROWS, LESSON_ROWS, '012/120/201'].map((board) => ({ board }));
const withSlack = (puzzle, slack = 1) => ({ ...puzzle, slack });
const drawn = (number) => ({ ...A, drawn: true, difficulty: 'easy', number });

async function attendSet(puzzles, record, mode = 'challenge') {
  const names = puzzles.flatMap((puzzle, index) =>
    Object.entries(puzzle).map(
      ([name, value]) => `${index ? `${index + 1}.` : ''}${name}=${value}`,
    ),
  );
  const url = await publish(undefined, `#${names.join('&')}&draw=pinned&mode=${mode}`);
  return attend(url, { moodle: true }, { record });
}

/** The course's record after these puzzles of the set are won, and their routes. */
async function afterWinning(puzzles, numbers) {
  const learner = await attendSet(puzzles);
  const routes = [];
  for (const number of numbers) {
    await turnTo(learner.frame(), number);
    routes.push(await win(learner.frame()));
  }
  return { record: await learner.stored(), routes };
}

/** The report's rows, without their game IDs. */
const reportOf = async (learner) =>
  Object.entries(await learner.stored())
    .filter(([name]) => name.endsWith('student_response'))
    .map(([, response]) => response.replace(/; \d+x\d+:[\d,]+$/, ''));
const wonRow = (route) =>
  `won in ${route.length} moves; moves tried ${route.length}; strikes 0; route ${route}`;
const UNTRIED = 'not won; moves tried 0; strikes 0';

test('extra moves on won puzzles cost no win and no evidence, and the set can still reach 100', async () => {
  const { record, routes } = await afterWinning([A, drawn(2), C], [1, 2]);
  const learner = await attendSet([withSlack(A), withSlack(drawn(2)), C], record);
  assert.deepEqual(await wonIn(learner.frame()), [1, 2]);
  assert.equal((await stateOf(learner.frame())).status, 'complete');
  assert.deepEqual(await reportOf(learner), [...routes.map(wonRow), UNTRIED]);

  await learner.relaunch();
  await turnTo(learner.frame(), 3);
  await win(learner.frame());
  assert.deepEqual(await learner.grade(), ['passed', '100']);
});

test('a win and a run under way follow their puzzles through a swap', async () => {
  const first = await attendSet([drawn(1), B, C]);
  const route = await win(first.frame());
  await turnTo(first.frame(), 2);
  await clickRoute(first.frame(), '01');
  await turnTo(first.frame(), 1);

  const learner = await attendSet([B, C, drawn(1)], await first.stored());
  assert.deepEqual(await wonIn(learner.frame()), [3]);
  assert.deepEqual((await stateOf(learner.frame())).history, [0, 1]);
  assert.deepEqual(await reportOf(learner), [
    'not won; moves tried 2; strikes 0',
    UNTRIED,
    wonRow(route),
  ]);
});

test('a removed puzzle’s win counts for no other, lowers no score, and returns with its puzzle', async () => {
  const { record, routes } = await afterWinning([C, A, B], [1, 3]);
  const learner = await attendSet([A, B], record);
  assert.deepEqual(await wonIn(learner.frame()), [2]);
  assert.deepEqual(await learner.grade(), ['incomplete', '67']);
  assert.deepEqual(await reportOf(learner), [
    UNTRIED,
    wonRow(routes[1]),
    `${wonRow(routes[0])}; removed from the set`,
  ]);

  const later = await attendSet([C, A, B], await learner.stored());
  assert.deepEqual(await wonIn(later.frame()), [1, 3]);
  assert.deepEqual(await reportOf(later), [wonRow(routes[0]), UNTRIED, wonRow(routes[1])]);
});

test('the report’s last row does not repeat a win that has moved up', async () => {
  const { record, routes } = await afterWinning([C, A, B], [3]);
  const rows = await reportOf(await attendSet([A, B], record));
  assert.deepEqual(rows, [UNTRIED, wonRow(routes[0]), `${UNTRIED}; removed from the set`]);
});

test('a route that is over the new limit wins nothing, and keeps its score', async () => {
  const first = await attendSet([withSlack(A), B]);
  await clickRoute(first.frame(), `2${WIN}`);
  await first.frame().click('flood-it-5x5 >>> [part~=check]');
  const learner = await attendSet([A, B], await first.stored());
  assert.equal(await textOf(learner.frame(), '#record'), '0 of 2 won. Recorded: 50 of 100.');
  assert.match((await reportOf(learner))[0], /^not won, since 9 moves is now over the limit;/);
  const later = await attendSet([B, withSlack(A)], await learner.stored());
  assert.deepEqual(await wonIn(later.frame()), [2]);
});

test('extra moves keep an unwon puzzle’s counts and its run, which can go on', async () => {
  const first = await attendSet([A, B]);
  await deadlock(first.frame());
  await first.relaunch();
  const learner = await attendSet([withSlack(A, 2), B], await first.stored());
  const { status, strikes, history } = await stateOf(learner.frame());
  assert.deepEqual([status, strikes, history.join('')], ['playing', 1, MISS]);
  assert.equal((await reportOf(learner))[0], 'not won; moves tried 8; strikes 2');
});

for (const [format, mode, text, counts] of [
  [1, 'challenge', `1|${DEFAULT_ID}|challenge|complete|1|${WIN}`, 'moves tried 8; strikes 1'],
  [
    2,
    'practice',
    '2|set|50|1|fsjw,1,19,2;2id0w,0,7,1|10231023;|1010231023;01021|.',
    'moves tried 19; strikes 2',
  ],
]) {
  test(`a win that a release stored in format ${format} finds its changed puzzle in a ${mode} set`, async () => {
    const learner = await attendSet([B, withSlack(A)], { 'cmi.suspend_data': text }, mode);
    assert.deepEqual(await wonIn(learner.frame()), [2]);
    assert.equal((await reportOf(learner))[1], `won in 8 moves; ${counts}; route ${WIN}`);
  });
}

test('an added puzzle leaves a full grade as it is, and counts for a learner who has none', async () => {
  const { record } = await afterWinning([drawn(1), C], [1, 2]);
  const finisher = await attendSet([drawn(1), C, B], record);
  assert.deepEqual(await wonIn(finisher.frame()), [1, 2]);
  assert.deepEqual(await finisher.grade(), ['passed', '100']);

  const newcomer = await afterWinning([drawn(1), C, B], [1, 2]);
  assert.equal(newcomer.record['cmi.core.score.raw'], '67');
});
