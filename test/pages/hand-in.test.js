import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEFAULT_ID, LESSON_ROWS, WIN } from '../support/boards.js';
import { attend, handIn, notice, publishSet, turnTo, win } from '../support/course.js';
import { assertInView, clickRoute, textOf, visit } from '../support/site.js';

const [STATUS, SCORE] = ['cmi.core.lesson_status', 'cmi.core.score.raw'];

const pair = (settings = '') => publishSet(`board=${DEFAULT_ID}&2.board=${LESSON_ROWS}${settings}`);
const focusedText = (frame) => frame.evaluate('document.activeElement.textContent.trim()');
const isAsking = (frame) => frame.$eval('dialog', ({ open }) => open);

test('handing in nothing writes a score of 0, and then failed', async () => {
  const learner = await attend(await pair(), { chamilo: true });
  await learner.calls();
  await handIn(learner.frame());
  const grade = (await learner.calls()).filter(
    ([call, name]) => call === 'LMSSetValue' && [SCORE, STATUS].includes(name),
  );
  assert.deepEqual(
    grade.map(([, , value]) => value),
    ['0', 'failed'],
  );
  assert.deepEqual(await learner.grade(), ['failed', '0']);
  assert.equal(
    await textOf(learner.frame(), '#record'),
    'Handed in. 0 of 2 won. Recorded: 0 of 100.',
  );
});

test('it asks first, and neither a spare Enter, Escape nor a double-click hands in', async () => {
  const learner = await attend(await pair());
  const frame = learner.frame();
  const { keyboard } = learner.page;
  await win(frame);
  await frame.focus('#hand-in');
  for (const key of ['Enter', 'Escape']) {
    await keyboard.press('Enter');
    assert.deepEqual(
      [await isAsking(frame), await textOf(frame, 'dialog[open] h2'), await focusedText(frame)],
      [true, 'Hand in with 50 of 100?', 'Keep playing'],
    );
    await keyboard.press(key);
    assert.deepEqual([await isAsking(frame), await focusedText(frame)], [false, 'Hand in']);
  }
  await frame.click('#hand-in', { count: 2 });
  assert.equal(await isAsking(frame), true);
  await keyboard.press('Escape');
  assert.deepEqual(await learner.grade(), ['incomplete', '50']);

  await frame.focus('#hand-in');
  for (const key of ['Enter', 'Tab', 'Enter', 'Enter']) await keyboard.press(key);
  assert.deepEqual([await isAsking(frame), await focusedText(frame)], [false, 'Handed in']);
  assert.deepEqual(await learner.grade(), ['failed', '50']);
});

for (const [mode, finalStatus, habits] of [
  ['challenge', 'passed', { moodle: true }],
  ['practice', 'completed', { openEdx: true }],
]) {
  test(`a handed-in ${mode} set keeps its score and status, and takes later wins, with ${JSON.stringify(habits)}`, async () => {
    const learner = await attend(await pair(`&mode=${mode}&doneStatus=${finalStatus}`), habits);
    const winNext = (route) =>
      mode === 'practice' ? clickRoute(learner.frame(), route) : win(learner.frame());
    await handIn(learner.frame());
    await learner.relaunch();
    assert.deepEqual(await learner.grade(), ['failed', '0']);
    await winNext(WIN);
    await learner.relaunch();
    assert.deepEqual(await learner.grade(), ['failed', '50']);
    await turnTo(learner.frame(), 2);
    await winNext('01201');
    assert.deepEqual(await learner.grade(), [finalStatus, '100']);
    assert.equal(await learner.frame().$('#hand-in'), null);
  });
}

test('handing in lowers no stored score', async () => {
  const learner = await attend(await pair(), {}, { record: { [SCORE]: '60' } });
  await handIn(learner.frame());
  assert.deepEqual(await learner.grade(), ['failed', '60']);
});

test('a hand-in arrives in Moodle past a failed commit', async () => {
  const learner = await attend(await pair(), { moodle: true }, { isClockStopped: true });
  await win(learner.frame());
  await learner.failCommits(1);
  await handIn(learner.frame());
  assert.match(await textOf(learner.frame(), 'header p'), /^1 of 2 won.*could not be saved/);
  assert.equal(await focusedText(learner.frame()), 'Handing in…');
  await learner.pause();
  assert.equal(await focusedText(learner.frame()), 'Handed in');
  assert.deepEqual([await learner.grade(), await notice(learner.frame())], [['failed', '50'], '']);
});

test('a hand-in is remembered where the saved data is refused', async () => {
  const learner = await attend(await pair(), { throwsOn: 'suspend_data' });
  await handIn(learner.frame());
  await learner.relaunch();
  assert.deepEqual(await learner.grade(), ['failed', '0']);
});

test('a double-tap on Hand in leaves its question open, wherever the answers lie', async () => {
  const { page, frame } = await attend(await pair());
  const { x, y } = await (await frame().$('#hand-in')).clickablePoint();
  // As on a phone that counts no taps, with the answer that matters right under the finger.
  await frame().addStyleTag({
    content: 'dialog .solid { position: fixed; inset: 0; height: 100vh }',
  });
  await frame().evaluate(() => {
    Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 });
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 });
  });
  await page.touchscreen.tap(x, y);
  await frame().waitForSelector('dialog[open]');
  await frame().evaluate(() => addEventListener('click', () => (window.isTapped = true), true));
  await page.touchscreen.tap(x, y);
  await frame().waitForFunction('window.isTapped');
  assert.equal(await isAsking(frame()), true);
});

test('with no course system there is nothing to hand in', async () => {
  const page = await visit(await pair());
  await page.waitForSelector('::-p-text(nothing is recorded)');
  assert.equal(await page.$('#hand-in'), null);
});

for (const [lang, question, done] of [
  ['es', '¿Entregar con 0 de 100?', 'Entregado'],
  ['fr', 'Rendre avec 0 sur 100 ?', 'Rendu'],
  ['de', 'Mit 0 von 100 abgeben?', 'Abgegeben'],
]) {
  test(`it asks in ${lang}`, async () => {
    const frame = (await attend(await pair(`&lang=${lang}`))).frame();
    await frame.click('#hand-in');
    assert.equal(await textOf(frame, 'dialog[open] h2'), question);
    await frame.click('dialog .solid');
    assert.equal(await focusedText(frame), done);
  });
}

test('on a phone, ten puzzles and Hand in leave room for the whole game', async () => {
  const more = Array.from({ length: 8 }, (_, index) => `&${index + 3}.board=${DEFAULT_ID}`);
  const { page, frame } = await attend(await pair(more.join('')));
  await page.$eval('iframe', (iframe) => Object.assign(iframe, { width: 390, height: 664 }));
  await assertInView(frame(), 664);
});
