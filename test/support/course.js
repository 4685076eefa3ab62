// Publishes a zip, and takes it as a learner does.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { openBuilder } from './author.js';
import { MISS } from './boards.js';
import {
  clickPart,
  clickRoute,
  hide,
  host,
  newPage,
  server,
  stateOf,
  textOf,
  valueOnce,
} from './site.js';

const packages = [];

/** Downloads a zip from the builder, unpacks it onto the server, and returns what it launches. */
async function publishAnew(design, fragment) {
  const author = await openBuilder(`${server.origin}/dist/builder.html${fragment}`);
  await design?.(author);
  const files = unzipSync(readFileSync(await author.download('Download the SCORM zip')));
  const folder = `/package-${packages.length + 1}/`;
  for (const [name, bytes] of Object.entries(files)) server.add(folder + name, bytes);
  const manifest = strFromU8(files['imsmanifest.xml']);
  return (
    server.origin +
    folder +
    /type="webcontent" adlcp:scormtype="sco" href="(.+?)"/.exec(manifest)[1]
  );
}

/** The package for a builder's address and what the author does there. Tests share a package. */
export async function publish(design, fragment = '') {
  const known = packages.find((each) => each.design === design && each.fragment === fragment);
  if (known) return known.url;
  const url = await publishAnew(design, fragment);
  packages.push({ design, fragment, url });
  return url;
}

/** The package for an address as today's builder writes it, given what stands between its ends. */
export const publishSet = (settings) => publish(undefined, `#v=2&code=set&${settings}&end=1`);

export const useReadySet = (author) => author.press('Use the ready set');

/** Holds back each timer of a second or more, so that a busy machine makes no pause in play. */
function stopClock() {
  const { setTimeout, clearTimeout } = window;
  const held = new Map();
  window.setTimeout = (callback, delay) => {
    if (!(delay >= 1000)) return setTimeout(callback, delay);
    const timer = setTimeout(() => {});
    held.set(timer, callback);
    return timer;
  };
  window.clearTimeout = (timer) => held.delete(timer) || clearTimeout(timer);
  window.runHeldTimers = () => {
    for (const [timer, callback] of [...held]) if (held.delete(timer)) callback();
  };
}

/** Each slice ends at its first chance, and the next waits for `runSlice`. */
export function holdSlices() {
  let now = 0;
  const waiting = [];
  const { postMessage } = MessagePort.prototype;
  performance.now = () => (now += 100);
  MessagePort.prototype.postMessage = function (message) {
    waiting.push(() => postMessage.call(this, message));
  };
  window.runSlice = () => waiting.splice(0).forEach((post) => post());
}

/** Opens the package in the stand-in course system, in Moodle's frame. */
export async function attend(url, habits = {}, { record, context, isClockStopped } = {}) {
  const page = await (context?.newPage() ?? newPage());
  if (isClockStopped) await page.evaluateOnNewDocument(stopClock);
  const start = `startCourse(${JSON.stringify(habits).replaceAll('<', '\\u003c')})`;
  if (record) {
    await page.goto(host(''));
    await page.evaluate((record) => (localStorage.server = JSON.stringify(record)), record);
  }
  await page.goto(
    host(`<meta charset="utf-8"><script src="/test/support/stand-in-course.js"></script>
      <script>start = () => ${start}; ${habits.isLate ? '' : 'start()'}</script>
      <iframe width="714" height="666" src="${url}"></iframe>`),
  );
  const frame = () => page.frames()[1];
  await prepared(frame());
  const stored = () => page.evaluate('JSON.parse(localStorage.server ?? "{}")');
  return {
    page,
    frame,
    stored,
    async relaunch() {
      await page.reload();
      await prepared(frame());
    },
    /** With the clock stopped, this is a pause in play, or the wait before a retry. */
    pause: () => frame().evaluate('runHeldTimers()'),
    /** Hides the page, and comes back. */
    async lookAway(meanwhile) {
      const comeBack = await hide(page);
      await meanwhile?.();
      await comeBack();
    },
    /** The calls since the last look, each as its name and arguments. */
    calls: () => page.evaluate('calls.splice(0)'),
    grade: () => stored().then((all) => [all['cmi.core.lesson_status'], all['cmi.core.score.raw']]),
    failCommits: (count) => page.evaluate((count) => (window.commitsToFail = count), count),
  };
}

/** Waits until the game is shown, and every puzzle is drawn. */
export const prepared = (frame) =>
  valueOnce(
    frame,
    () => !!document.querySelector('body:has(main[aria-busy=false]) #record:not([aria-busy=true])'),
  );
export const wonIn = (frame) =>
  frame.$$eval('nav .won', (all) => all.map(({ textContent }) => Number(textContent)));
export const notice = (frame) => textOf(frame, '[role=alert]');
export const noticeClears = (frame) => frame.waitForSelector('[role=alert]:empty');
export const turnTo = (frame, number) => frame.click(`nav button:nth-of-type(${number})`);

/** Wins by the element's methods, since other tests have shown that clicks do. Returns the route. */
export async function win(frame) {
  const { moves } = solve(parseBoard((await stateOf(frame)).puzzle));
  const outcome = await frame.$eval(
    'flood-it-5x5',
    async (game, moves) => {
      for (const color of moves) game.play(color);
      const outcome = game.check();
      await new Promise(requestAnimationFrame);
      return outcome;
    },
    moves,
  );
  assert.equal(outcome, 'complete');
  return moves.join('');
}

export async function deadlock(frame) {
  await clickRoute(frame, MISS);
  await clickPart(frame, 'check');
  await clickPart(frame, 'check');
}

/** Presses a button that asks first, and agrees. */
export async function agreeTo(frame, button) {
  await frame.click(button);
  await frame.click('dialog .solid');
}

export const handIn = (frame) => agreeTo(frame, '#hand-in');

/** Types a name on a class page, and waits for the game. */
export async function enterAs(page, name) {
  await page.focus('#name');
  await page.keyboard.sendCharacter(name);
  await page.keyboard.press('Enter');
  await prepared(page);
}
