import assert from 'node:assert/strict';
import { test } from 'node:test';
import { difficultyOf, parseBoard } from 'flood-it-5x5/engine';
import { attend, publish, turnTo, useReadySet, win } from '../support/course.js';
import { assertInView, clickRoute, server, stateOf, symbolsDrawn } from '../support/site.js';

async function puzzlesIn(frame, count = 5) {
  const puzzles = [];
  for (let number = 1; number <= count; number++) {
    await turnTo(frame, number);
    puzzles.push((await stateOf(frame)).puzzle);
  }
  return puzzles;
}

test('two actions give five rising puzzles, which are each learner’s own, and always the same', async () => {
  const url = await publish(useReadySet);
  const sets = [];
  for (const learner of ['a1', 'a1', 'b2', '', '</script>洪水 مرحبا'])
    sets.push(await puzzlesIn((await attend(url, { learner })).frame()));

  assert.deepEqual(sets[0], sets[1]);
  assert.equal(new Set(sets.flat()).size, 20);
  for (const set of sets)
    assert.deepEqual(
      set.map((puzzle) => difficultyOf(parseBoard(puzzle))),
      ['easy', 'easy', 'medium', 'medium', 'hard'],
    );
});

// Learners' saved progress depends on this.
test('a draw and a learner keep their boards', async () => {
  const url = await publish(
    undefined,
    '#board=5x5:0123111320202313210213023&drawn=true&draw=pinned&difficulty=hard',
  );
  assert.equal(
    (await stateOf((await attend(url, { learner: 'a1' })).frame())).puzzle,
    '5x5:1200023332221133020012031,6',
  );
});

test('a learner moves freely, resumes where they left, and scores the share that is won', async () => {
  const learner = await attend(await publish(useReadySet), { moodle: true });
  await assertInView(learner.frame(), 400);
  await turnTo(learner.frame(), 4);
  const route = await win(learner.frame());
  const { puzzle } = await stateOf(learner.frame());
  await turnTo(learner.frame(), 2);
  await clickRoute(learner.frame(), '012');
  const left = await stateOf(learner.frame());

  await learner.relaunch();
  assert.deepEqual(
    [await stateOf(learner.frame()), await learner.grade()],
    [left, ['incomplete', '20']],
  );
  assert.deepEqual(
    await learner.frame().$$eval('nav .won', (all) => all.map(({ ariaLabel }) => ariaLabel)),
    ['Puzzle 4, won'],
  );
  assert.equal(
    (await learner.stored())['cmi.interactions.3.student_response'],
    `won in ${route.length} moves; moves tried ${route.length}; strikes 0; route ${route}; ${puzzle}`,
  );

  for (const number of [1, 2, 3, 5]) {
    await turnTo(learner.frame(), number);
    await learner.frame().$eval('flood-it-5x5', (game) => game.restart());
    await win(learner.frame());
  }
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

for (const width of [900, 600, 340]) {
  test(`the whole game is in view in a frame of ${width}×450, at a win too`, async () => {
    const { page, frame } = await attend(await publish(useReadySet));
    await page.$eval(
      'iframe',
      (iframe, width) => Object.assign(iframe, { width, height: 450 }),
      width,
    );
    await turnTo(frame(), 5);
    await assertInView(frame(), 450);
    await win(frame());
    await assertInView(frame(), 450);
  });
}

test('shapes mark every puzzle, and change no stored progress', async () => {
  const url = await publish(useReadySet);
  const withLetters = await attend(url);
  await win(withLetters.frame());
  const record = await withLetters.stored();

  const page = await (await fetch(url)).text();
  const withShapes = page.replace('"symbols":"letters"', '"symbols":"shapes"');
  const learner = await attend(server.add('/shapes.html', withShapes), {}, { record });
  for (const number of [2, 3, 4, 5, 1]) {
    await turnTo(learner.frame(), number);
    assert.deepEqual(await symbolsDrawn(learner.frame()), ['shapes']);
  }
  assert.equal((await learner.stored())['cmi.suspend_data'], record['cmi.suspend_data']);
});
