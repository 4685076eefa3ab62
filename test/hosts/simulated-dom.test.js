import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Window } from 'happy-dom';
import { JSDOM } from 'jsdom';
import { MISS, WIN } from '../support/boards.js';

const WINDOWS = {
  jsdom: () => new JSDOM('', { runScripts: 'outside-only' }).window,
  'happy-dom': () => new Window(),
};

for (const [name, open] of Object.entries(WINDOWS)) {
  test(`a page's own tests can play a whole game in ${name}`, async (t) => {
    const window = open();
    t.after(() => window.close());
    const errors = [];
    window.addEventListener('error', ({ message }) => errors.push(message));
    window.eval(readFileSync('dist/flood-it-5x5.js', 'utf8'));
    const game = window.document.createElement('flood-it-5x5');
    const neighbor = window.document.createElement('flood-it-5x5');
    window.document.body.append(game, neighbor);

    const parts = (name) => game.shadowRoot.querySelectorAll(`[part~=${name}]`);
    async function click(...steps) {
      for (const step of steps) {
        await game.ready;
        (parts('swatch')[step] ?? parts(step)[0]).click();
      }
      await game.ready;
    }
    await click(...MISS.repeat(2), 'check', 'undo', 'restart', ...WIN, 'check');
    assert.match(parts('status')[0].textContent, /1,000 points/);
    game.mode = 'practice';
    await click('1', 'hint', 'optimal');
    assert.match(game.shadowRoot.textContent, /The optimum is 8 moves/);
    neighbor.play(1);
    await neighbor.updateComplete;
    assert.match(neighbor.shadowRoot.textContent, /Coral took 3 tiles/);
    assert.deepEqual(errors, []);
  });
}
