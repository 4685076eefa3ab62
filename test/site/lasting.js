import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Looks until `look` finds no fault, or the time is up, and returns what it found last. `look` gives
 * `{ faults, isSearching }`: a widget has a few seconds to get there, and longer while it searches.
 */
export async function lastingFaults(look) {
  const start = Date.now();
  for (;;) {
    const { faults, isSearching } = await look();
    if (!faults.length || Date.now() - start > (isSearching ? 120_000 : 10_000)) return faults;
    await sleep(100);
  }
}
