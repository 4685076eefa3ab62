// Wins that the course system did not get, or that another device wrote over.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_ID, LESSON_ROWS } from '../support/boards.js';
import { attend, handIn, notice, publishSet, turnTo, win, wonIn } from '../support/course.js';

const trio = () => publishSet(`board=${DEFAULT_ID}&2.board=${LESSON_ROWS}&3.board=012/120`);
const ADA = { moodle: true, learner: 'ada' };

/** The keys of what waits in the browser. A read comes after every write that was begun. */
const keysIn = ({ page }) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await resultOf(indexedDB.open('flood-it-5x5'));
    return (await resultOf(database.transaction('unsent').objectStore('unsent').getAllKeys())).map(
      String,
    );
  });

/** The next visit, after Moodle has emptied localStorage, as it does at a login. */
async function reopen(learner) {
  assert.equal((await keysIn(learner)).length, 1);
  await learner.page.evaluate(() => {
    const { server } = localStorage;
    localStorage.clear();
    localStorage.server = server;
  });
  await learner.relaunch();
  for (let tries = 0; (await keysIn(learner)).length > 0; tries++) {
    assert.ok(tries < 500, 'the record is deleted');
    await sleep(20);
  }
  return [await wonIn(learner.frame()), await learner.grade()];
}

async function tryAgain(learner, times) {
  for (let retry = 0; retry < times; retry++) await learner.pause();
  await keysIn(learner);
  return notice(learner.frame());
}

/** A learner whose win could not be saved, as after a logout in another tab. */
async function loggedOut(habits = ADA) {
  const learner = await attend(await trio(), habits, { isClockStopped: true });
  await learner.failCommits(1000);
  await win(learner.frame());
  return learner;
}

/** The browser's cache ends the session as a page goes in, and shows it again later. */
const leaveAndComeBack = ({ frame }) =>
  frame().evaluate(() => {
    for (const type of ['pagehide', 'pageshow'])
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });

test('after a few failures the learner is asked to reopen, and that visit sends what was kept', async () => {
  const learner = await loggedOut();
  assert.match(await tryAgain(learner, 2), /trying again/);
  assert.match(await tryAgain(learner, 1), /Open this activity again in this browser/);
  const [key] = await keysIn(learner);
  assert.doesNotMatch(key, /ada/);
  assert.deepEqual(await reopen(learner), [[1], ['incomplete', '33']]);
});

test('only the unconfirmed wins wait, and another activity from the same design leaves them', async () => {
  const first = await attend(await trio(), ADA, { isClockStopped: true });
  await win(first.frame());
  await turnTo(first.frame(), 2);
  await first.failCommits(1000);
  await win(first.frame());
  await handIn(first.frame());
  await keysIn(first);
  const context = first.page.browserContext();
  const record = await first.stored();
  await first.page.close();

  const url = await publishSet(`board=${DEFAULT_ID}&2.board=01/10`);
  const second = await attend(url, ADA, { context, record: {} });
  await keysIn(second);
  await turnTo(second.frame(), 2);
  assert.deepEqual(
    [await wonIn(second.frame()), await second.grade()],
    [[], ['incomplete', undefined]],
  );
  await second.page.close();

  const again = await attend(await trio(), ADA, { context, record });
  await again.page.waitForFunction('scoresStored.at(-1) === 67');
  assert.equal(Math.min(...(await again.page.evaluate('scoresStored'))), 33);
});

test('no other learner on that computer gets those wins, nor does one with no ID keep any', async () => {
  const ada = await loggedOut();
  await ada.page.evaluate(() => localStorage.removeItem('server'));
  const context = ada.page.browserContext();
  const bo = await attend(await trio(), { moodle: true, learner: 'bo' }, { context });
  assert.deepEqual([(await keysIn(bo)).length, await wonIn(bo.frame())], [1, []]);

  const nameless = await loggedOut({ moodle: true, learner: '' });
  assert.match(await tryAgain(nameless, 3), /Nothing can be saved/);
  assert.deepEqual(await keysIn(nameless), []);
});

test('a page back from the browser’s cache begins a new session, where it may', async () => {
  const learner = await attend(await trio(), ADA);
  await win(learner.frame());
  await leaveAndComeBack(learner);
  await turnTo(learner.frame(), 2);
  await win(learner.frame());
  assert.deepEqual(
    [await learner.grade(), await notice(learner.frame())],
    [['incomplete', '67'], ''],
  );
});

test('where it may not, its wins wait for the next visit', async () => {
  const habits = { ...ADA, hasOneSession: true };
  const learner = await attend(await trio(), habits, { isClockStopped: true });
  await leaveAndComeBack(learner);
  await win(learner.frame());
  assert.match(await tryAgain(learner, 2), /Open this activity again in this browser/);
  assert.deepEqual(await reopen(learner), [[1], ['incomplete', '33']]);
});

test('a win that Moodle drops while the connection is down waits too', async () => {
  const learner = await attend(await trio(), ADA);
  const before = await learner.stored();
  await learner.page.setOfflineMode(true);
  await learner.frame().waitForFunction('!navigator.onLine');
  await win(learner.frame());
  await learner.page.setOfflineMode(false);
  await learner.page.evaluate((before) => (localStorage.server = JSON.stringify(before)), before);
  assert.deepEqual(await reopen(learner), [[1], ['incomplete', '33']]);
});

test('a page of Moodle’s that Back brought out of the cache writes nothing, and its wins wait', async () => {
  const learner = await attend(await trio(), ADA);
  await win(learner.frame());
  const { identifier } = await learner.page.evaluateOnNewDocument(() => {
    performance.getEntriesByType = () => [{ type: 'back_forward', transferSize: 0 }];
  });
  await learner.relaunch();
  await learner.page.removeScriptToEvaluateOnNewDocument(identifier);
  await turnTo(learner.frame(), 2);
  await win(learner.frame());
  assert.match(await notice(learner.frame()), /out of date/);
  const writes = (await learner.calls()).filter(([call]) => !/Get|Initialize/.test(call));
  assert.deepEqual(writes, []);
  assert.deepEqual(await reopen(learner), [
    [1, 2],
    ['incomplete', '67'],
  ]);
});

test('a tab left open erases nothing of another device’s for longer than a visit', async () => {
  const laptop = await attend(await trio(), ADA);
  // The teacher has put the last puzzle first meanwhile. At two paths, the pages share nothing.
  const url = await publishSet(`board=012/120&2.board=${DEFAULT_ID}&3.board=${LESSON_ROWS}`);
  const phone = await attend(url, ADA, { context: laptop.page.browserContext() });
  await win(phone.frame());
  await handIn(phone.frame());
  const entry = (await phone.stored())['cmi.interactions.0.student_response'];
  await phone.page.close();

  await laptop.page.bringToFront();
  await win(laptop.frame());
  assert.doesNotMatch((await laptop.stored())['cmi.suspend_data'], /;h/);
  await laptop.relaunch();
  assert.deepEqual(
    [await wonIn(laptop.frame()), await laptop.grade()],
    [
      [1, 3],
      ['failed', '67'],
    ],
  );
  assert.equal((await laptop.stored())['cmi.interactions.2.student_response'], entry);
});
