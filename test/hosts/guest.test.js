// What the widget leaves alone in the page around it. test/site/box.js has its layers and its size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WIN } from '../support/boards.js';
import { clickRoute, host, newPage, SCRIPT, stateOf, visit, WIDGET } from '../support/site.js';

const DEFERRED = SCRIPT.replace('>', ' defer>');

for (const [when, script] of Object.entries({ before: SCRIPT, after: DEFERRED })) {
  test(`a tag closed by "/>" hides no post, when the script runs ${when} it`, async () => {
    const page = await newPage();
    const warnings = [];
    page.on('console', (message) => warnings.push(message.text()));
    const rest = `<a href="#top">Top</a><div><h2>Next</h2><input>${WIDGET}</div>`;
    await page.goto(host(`${script}<flood-it-5x5 seed="a" />${rest}`));

    const [game, heading, link] = await page.$eval('flood-it-5x5', (first) =>
      [
        first.shadowRoot.querySelector('.game'),
        ...first.querySelectorAll('h2'),
        first.firstChild,
      ].map((each) => each.getBoundingClientRect().toJSON()),
    );
    assert.ok(heading.y > game.y + game.height);
    assert.deepEqual([game.width, heading.width, link.height < 30], [392, 984, true]);
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], /end it with <\/flood-it-5x5>/);

    await page.click('input');
    await page.keyboard.type('23');
    await page.click('div > flood-it-5x5 >>> #color-1');
    await page.keyboard.type('1');
    assert.equal(await page.$eval('input', ({ value }) => value), '23');
    assert.deepEqual(
      await page.$$eval('flood-it-5x5', (games) => games.map(({ state }) => state.history)),
      [[], [1, 0]],
    );
  });
}

test('one paragraph is a fallback, and two are the page', async () => {
  const widgets = [1, 2].map(
    (count) => `<flood-it-5x5>${'<p>Text</p>'.repeat(count)}</flood-it-5x5>`,
  );
  const page = await visit(host(SCRIPT + widgets.join('')));
  const shown = await page.$$eval('p', (all) => all.map((each) => each.checkVisibility()));
  assert.deepEqual(shown, [false, true, true]);
});

test('a replay takes the focus and the arrows in a carousel that cancels each press', async () => {
  const carousel = `<script>
    slide = 0;
    addEventListener('pointerdown', (event) => event.preventDefault());
    addEventListener('keydown', () => slide++);
  </script>`;
  const page = await visit(host(`${SCRIPT}<flood-it-5x5 mode="replay"></flood-it-5x5>${carousel}`));
  await page.click('flood-it-5x5 >>> [part~=button]:last-child');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await page.$eval('flood-it-5x5', ({ step }) => [step, window.slide]), [2, 0]);
});

test('a form’s field has its run again when the reader goes back', async () => {
  // A page with this listener is loaded afresh, and not kept whole.
  const form = '<body onunload=""><form><flood-it-5x5 name="answer"></flood-it-5x5></form>';
  const page = await visit(host(SCRIPT + form, { headers: { 'cache-control': 'no-store' } }));
  await clickRoute(page, WIN.slice(0, 2));
  await page.evaluate('window.isFirstLoad = true');
  await page.goto(host('<p>Sent'));
  await page.goBack();
  await page.waitForFunction('document.querySelector("flood-it-5x5").state.history.length');
  assert.deepEqual(
    [(await stateOf(page)).history, await page.evaluate('window.isFirstLoad')],
    [[1, 0], undefined],
  );
});

test('on a touch screen, How to play leaves out the keys', async () => {
  const rulesOn = async (viewport) => {
    const page = await visit(host(SCRIPT + WIDGET), { width: 390, height: 664, ...viewport });
    await page.click('flood-it-5x5 >>> summary');
    return page.$eval('flood-it-5x5 >>> .sheet', ({ innerText }) => innerText);
  };
  assert.match(await rulesOn({}), /all one color.*Backspace/s);
  assert.doesNotMatch(await rulesOn({ hasTouch: true, isMobile: true }), /Backspace/);
});
