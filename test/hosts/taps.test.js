// A second tap, quick or as slow as a small child's, presses nothing that the first has brought up.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { act } from '../release/widget-probes.js';
import { MISS, WIN } from '../support/boards.js';
import { host, SCRIPT, server, stateOf, visit } from '../support/site.js';

const PHONE = { width: 390, height: 900, hasTouch: true };

/** Each touch carries its own time, so that a busy machine cannot stretch the gesture. */
async function tapper(page) {
  const devtools = await page.createCDPSession();
  const start = Date.now() / 1000;
  let taps = 0;
  await page.evaluate('taps = 0; addEventListener("click", () => taps++, true)');
  return async (point, seconds) => {
    const touch = (type, touchPoints, timestamp) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await touch('touchStart', [point], start + seconds);
    await touch('touchEnd', [], start + seconds + 0.03);
    await page.waitForFunction(`taps === ${++taps}`);
  };
}

async function begin(actions, children = '') {
  const page = await visit(host(`${SCRIPT}<flood-it-5x5>${children}</flood-it-5x5>`), PHONE);
  await act(page, actions);
  return { page, tap: await tapper(page) };
}

const pointOf = async (page, selector) => (await page.$(selector)).clickablePoint();
const CHECK = 'flood-it-5x5 >>> .actions [part~=check]';

test('a double-tap on Check is one Check, and a later tap another', async () => {
  const { page, tap } = await begin(MISS);
  const point = await pointOf(page, CHECK);
  for (const [seconds, strikes] of [
    [0, 1],
    [0.15, 1],
    [0.7, 1],
    [2, 2],
  ]) {
    await tap(point, seconds);
    assert.equal((await stateOf(page)).strikes, strikes, `at ${seconds} s`);
  }
});

test('a slow second tap on Check spares the win from Restart, and a later one does not', async () => {
  const { page, tap } = await begin(WIN);
  const point = await pointOf(page, CHECK);
  for (const [seconds, status] of [
    [0, 'complete'],
    [0.45, 'complete'],
    [1, 'playing'],
  ]) {
    await tap(point, seconds);
    assert.equal((await stateOf(page)).status, status, `at ${seconds} s`);
  }
});

test('nor does it press the host’s button, or what comes after that', async () => {
  const next = `<button slot="complete" onclick="presses++; this.parentNode.restart(); this.parentNode.play(1)">Next</button>`;
  const { page, tap } = await begin(WIN, `${next}<script>presses = 0</script>`);
  const point = await pointOf(page, CHECK);
  await tap(point, 0);
  await tap(point, 0.45);
  assert.equal(await page.evaluate('presses'), 0);

  const { x, y } = await (await page.$('[slot]')).boundingBox();
  const whereUndoComes = { x: x + 30, y: y + 20 };
  await tap(whereUndoComes, 2);
  await tap(whereUndoComes, 2.45);
  assert.deepEqual([await page.evaluate('presses'), (await stateOf(page)).history], [1, [1]]);
});

test('quick taps on two colors side by side are two moves', async () => {
  const { page, tap } = await begin('');
  const { x, y, width } = await (await page.$('flood-it-5x5 >>> #color-1')).boundingBox();
  await tap({ x: x + width - 10, y: y + 30 }, 0);
  await tap({ x: x + width + 22, y: y + 30 }, 0.4);
  assert.deepEqual((await stateOf(page)).history, [1, 2]);
});

test('on the front page a slow second tap on a puzzle’s tab makes no second board', async () => {
  const page = await visit(`${server.origin}/dist/`, PHONE);
  const tap = await tapper(page);
  const point = await pointOf(page, '#choices [href$=easy]');
  await tap(point, 0);
  const first = page.url();
  await tap(point, 0.45);
  assert.deepEqual([first.includes('puzzle=easy'), page.url()], [true, first]);
});
