// What follows from a bug of our own, which these tests plant.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, SCRIPT, visit } from '../support/site.js';

/** Keeps the planted errors from failing the test, as any other would. */
const EXPECT_ERRORS = `<script>
  errors = [];
  addEventListener('error', (event) => errors.push(event.error.message) && event.preventDefault());
  addEventListener('unhandledrejection', (event) => event.preventDefault());
</script>`;

test('the random steps fail on a drawing that throws', async () => {
  const page = await visit(host(`${EXPECT_ERRORS}${SCRIPT}<body>`));
  const outcome = await page.evaluate(async () => {
    const { shake } = await import('/test/support/shake.js');
    class Broken extends customElements.get('flood-it-5x5') {
      render() {
        if (this.state?.history.length === 3) throw new Error('No drawing');
        return super.render();
      }
    }
    customElements.define('broken-game', Broken);
    const game = document.body.appendChild(new Broken());
    return shake(game, { seed: 1, steps: 200 }).catch(({ message }) => message);
  });
  assert.equal(outcome, 'No drawing');
});

test('a search that throws is reported, and holds up no other widget and no `ready`', async () => {
  const page = await visit(host(`${EXPECT_ERRORS}${SCRIPT}<body>`));
  await page.evaluate(() => {
    // Every search begins by putting its graph in typed arrays.
    const real = Int32Array;
    window.Int32Array = function () {
      window.Int32Array = real;
      throw new Error('Out of memory');
    };
    document.body.innerHTML = '<flood-it-5x5 seed="a" size="8"></flood-it-5x5>'.repeat(2);
    Promise.all([...document.body.children].map(({ ready }) => ready)).then(() => {
      window.havePuzzles = [...document.body.children].map(({ state }) => state !== null);
    });
  });
  await page.waitForFunction('window.havePuzzles');
  assert.deepEqual(await page.evaluate('[errors, havePuzzles]'), [
    ['Out of memory'],
    [false, true],
  ]);
});
