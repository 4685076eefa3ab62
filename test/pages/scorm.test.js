import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../support/browser.js';
import { MISS, WIN } from '../support/boards.js';
import { deadlock, notice, noticeClears, prepared, publish } from '../support/course.js';
import { clickPart, clickRoute, host, stateOf, statusOf, visit, winBy } from '../support/site.js';

const frameAround = (url) => `<iframe width="900" height="850" src="${url}"></iframe>`;

/** A course system on scorm-again. Like a real one, it keeps what was committed and nothing else. */
const COURSE_SYSTEM = `
  <script src="/node_modules/scorm-again/dist/scorm12.js"></script>
  <script>
    record = JSON.parse(sessionStorage.record ?? '{ "core": {} }');
    API = new Scorm12API({ logLevel: 5 });
    const { lesson_status = 'not attempted', score = {}, exit } = record.core;
    API.loadFromJSON({ core: { lesson_status, score }, suspend_data: exit === 'suspend' ? record.suspend_data : '' });
    API.on('LMSCommit', () => (sessionStorage.record = JSON.stringify((record = API.renderCMIToJSONObject().cmi))));
    API.on('LMSFinish', () => (sessionStorage.finished = true));
    for (const name of ['LMSInitialize', 'LMSSetValue', 'LMSCommit']) {
      const real = API[name].bind(API);
      API[name] = (...args) => (sessionStorage.refused === name ? 'false' : real(...args));
    }
  </script>`;

async function enrol(url, around = (inner) => host(frameAround(inner))) {
  const page = await visit(host(COURSE_SYSTEM + frameAround(around(url))));
  const frame = () => page.frames().find((frame) => frame.url() === url);
  await prepared(frame());
  return {
    page,
    frame,
    grade: () => page.evaluate('[record.core.lesson_status, record.core.score.raw]'),
    refuse: (name) => page.evaluate((name) => (sessionStorage.refused = name), name),
    async relaunch() {
      await page.reload();
      await prepared(frame());
    },
  };
}

test('an author’s own board takes three actions, and a win on it reports 100', async () => {
  const learner = await enrol(
    await publish(async ({ page }) => {
      await page.click('[name=brush][aria-label=Coral]');
      await page.click('[role=gridcell]');
    }),
  );
  assert.deepEqual(await learner.grade(), ['incomplete', '']);
  assert.equal((await stateOf(learner.frame())).puzzle, '5x5:1123111320202313210213023,7');
  await winBy(learner.frame(), WIN.slice(1));
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

test('a run resumes with its strike, stays incomplete on deadlock, and a pass is never lowered', async () => {
  const learner = await enrol(await publish());
  await clickRoute(learner.frame(), MISS);
  await clickPart(learner.frame(), 'check');
  const left = await stateOf(learner.frame());
  await learner.relaunch();
  assert.equal(await learner.page.evaluate('sessionStorage.finished'), 'true');
  assert.deepEqual(
    [await stateOf(learner.frame()), await learner.grade()],
    [left, ['incomplete', '']],
  );

  await clickPart(learner.frame(), 'check');
  await learner.relaunch();
  assert.deepEqual(
    [(await stateOf(learner.frame())).status, await learner.grade()],
    ['deadlocked', ['incomplete', '']],
  );

  await clickPart(learner.frame(), 'restart');
  await winBy(learner.frame(), WIN);
  await clickPart(learner.frame(), 'restart');
  await learner.relaunch();
  await deadlock(learner.frame());
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

test('a practice run reports completed with 100, in the author’s language', async () => {
  const learner = await enrol(
    await publish(async (author) => {
      await author.choose('Mode', 'practice');
      await author.choose('Language', 'de');
    }),
  );
  await clickRoute(learner.frame(), WIN);
  assert.match(await statusOf(learner.frame()), /^8 Züge Das ist optimal/);
  await clickPart(learner.frame(), 'undo');
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

test('with no course system it plays, and says that nothing is recorded', async () => {
  const page = await visit(await publish());
  await prepared(page);
  assert.match(await notice(page), /nothing is recorded/);
  await winBy(page, WIN);
});

for (const call of ['LMSSetValue', 'LMSCommit']) {
  test(`a failed ${call} is told and tried again, and a win survives a Restart meanwhile`, async () => {
    const learner = await enrol(await publish());
    await learner.refuse(call);
    await winBy(learner.frame(), WIN);
    await clickPart(learner.frame(), 'restart');
    assert.match(await notice(learner.frame()), /could not be saved/);
    assert.deepEqual(await learner.grade(), ['incomplete', '']);

    await learner.refuse('nothing');
    await noticeClears(learner.frame());
    assert.deepEqual(await learner.grade(), ['completed', '100']);
  });
}

test('a course system that starts late keeps its earlier pass', async () => {
  const learner = await enrol(await publish());
  await winBy(learner.frame(), WIN);
  await learner.refuse('LMSInitialize');
  await learner.relaunch();
  await deadlock(learner.frame());
  await learner.refuse('nothing');
  await noticeClears(learner.frame());
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

test('leaving writes nothing over what another tab has recorded, and a score of 100 counts as a pass', async () => {
  const learner = await enrol(await publish());
  await deadlock(learner.frame());
  await learner.page.waitForFunction(`record.suspend_data.includes('22${MISS}')`);
  await learner.page.evaluate(() => {
    sessionStorage.record = JSON.stringify({
      core: { lesson_status: 'incomplete', score: { raw: '100' } },
    });
  });
  await learner.relaunch();
  assert.deepEqual(await learner.grade(), ['completed', '100']);
});

test('damaged suspend data is replaced, and a later release’s is left', async () => {
  const learner = await enrol(await publish());
  for (const [stored, expected] of [
    ['1|damaged', /^3\|set\|100;d\|/],
    ['4|set|later', /^4\|set\|later$/],
  ]) {
    await learner.page.evaluate((stored) => {
      document.querySelector('iframe').remove();
      sessionStorage.record = JSON.stringify({ core: { exit: 'suspend' }, suspend_data: stored });
    }, stored);
    await learner.relaunch();
    await winBy(learner.frame(), WIN);
    assert.match(await learner.page.evaluate('record.suspend_data'), expected);
  }
});

test('the course system is found past a frame of another origin, and from a popup', async (t) => {
  const other = await serve();
  t.after(() => other.close());
  const url = await publish();
  const learner = await enrol(url, (inner) => other.add('/player.html', frameAround(inner)));
  assert.deepEqual(
    [await notice(learner.frame()), await learner.grade()],
    ['', ['incomplete', '']],
  );

  const opener = await visit(host(COURSE_SYSTEM));
  await opener.evaluate((url) => void open(url), url);
  await opener.waitForFunction('record.core.lesson_status === "incomplete"', { polling: 50 });
});
