// What follows from a bug of our own, which these tests plant.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { host, SCRIPT, visit } from '../support/site.js';

/** A browser tells a page of errors only from the page's own scripts, so the bugs are planted there. */
const planting = (script) =>
  host(`${SCRIPT}<body><script>
    errors = [];
    addEventListener('error', (event) => errors.push(event.error.message) && event.preventDefault());
    addEventListener('unhandledrejection', (event) => event.preventDefault());
    ${script}
  </script>`);

test('the random steps fail on a drawing that throws', async () => {
  const page = await visit(
    planting(`
      customElements.define('broken-game', class extends customElements.get('flood-it-5x5') {
        render() {
          if (this.state?.history.length === 3) throw new Error('No drawing');
          return super.render();
        }
      });
      const game = document.body.appendChild(document.createElement('broken-game'));
      outcome = import('/test/support/shake.js')
        .then(({ shake }) => shake(game, { seed: 1, steps: 200 }))
        .catch(({ message }) => message);`),
  );
  assert.equal(await page.evaluate('outcome'), 'No drawing');
});

test('a search that throws is reported, and holds up no other widget and no `ready`', async () => {
  const page = await visit(
    planting(`
      // Every search begins by putting its graph in typed arrays.
      const real = Int32Array;
      Int32Array = function () {
        Int32Array = real;
        throw new Error('Out of memory');
      };
      const games = [0, 1].map(() => document.body.appendChild(document.createElement('flood-it-5x5')));
      const ready = games.map((game) => Object.assign(game, { seed: 'a', size: 8 }).ready);
      Promise.all(ready).then(() => (havePuzzles = games.map(({ state }) => state !== null)));`),
  );
  await page.waitForFunction('window.havePuzzles', { timeout: 10_000 });
  assert.deepEqual(await page.evaluate('[errors, havePuzzles]'), [
    ['Out of memory'],
    [false, true],
  ]);
});
