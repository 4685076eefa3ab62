// The long form of the random test in test/element/lifecycle.test.ts, and of that in
// test/hosts/saved-games.test.js.
import { withBrowser } from './page.js';

const SEEDS = 10;
const STEPS = 10_000;
const STORAGE_STEPS = 1000;

await withBrowser(async (open) => {
  const page = await open('.');
  for (let seed = 1; seed <= SEEDS; seed++) {
    await page.evaluate(
      async (options) => {
        const { shake } = await import('/test/support/shake.js');
        document.body.innerHTML = '<flood-it-5x5></flood-it-5x5>';
        await shake(document.body.firstChild, options);
      },
      { seed, steps: STEPS },
    );
    await page.evaluate(
      async (options) => (await import('/test/support/shake-storage.js')).shakeStorage(options),
      { seed, steps: STORAGE_STEPS },
    );
  }
  console.log(
    `${SEEDS * STEPS} random steps: no exception, and a fresh widget restored every state.`,
  );
  console.log(
    `${SEEDS * STORAGE_STEPS} more on saved games: every run and streak was the model's.`,
  );
});
