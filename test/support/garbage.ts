import { aTimeout } from '@open-wc/testing';

const MOST_ROUNDS = 20;

/** No page can ask for a collection, so this makes garbage until the browser has taken some away. */
export async function provokeCollection() {
  const witness = new WeakRef({});
  for (let round = 0; round < MOST_ROUNDS && witness.deref(); round++) {
    // Reading the witness keeps it alive until the end of the task.
    await aTimeout(0);
    Array.from({ length: 100_000 }, () => ({}));
    new Uint8Array(2 ** 24).fill(1);
    await aTimeout(0);
  }
}
