import type { Layer } from './layer.js';

export interface Selection {
  /** The states to go on from, in the layer's order. */
  readonly kept: readonly number[];
  /** The lowest bound among the states left out for lack of room, or Infinity. */
  readonly droppedBound: number;
}

/**
 * Picks up to `room` of the states whose bound is under `ceiling`: the lowest bounds first, and
 * among equal ones the widest reach. `nodes` is the size of the graph.
 */
export function select(layer: Layer, ceiling: number, room: number, nodes: number): Selection {
  const { count, bounds, spreads } = layer;
  const rankOf = (state: number): number => (bounds[state] + 1) * nodes - spreads[state];
  const hopeful: number[] = [];
  let best = Infinity;
  let worst = 0;
  for (let state = 0; state < count; state++) {
    if (bounds[state] >= ceiling) continue;
    hopeful.push(state);
    best = Math.min(best, rankOf(state));
    worst = Math.max(worst, rankOf(state));
  }
  if (hopeful.length <= room) return { kept: hopeful, droppedBound: Infinity };

  // Counting the states of each rank finds the cut without sorting them.
  const tally = new Int32Array(worst - best + 1);
  for (const state of hopeful) tally[rankOf(state) - best]++;
  let cut = best;
  while (tally[cut - best] <= room) room -= tally[cut++ - best];

  return {
    kept: hopeful.filter((state) => rankOf(state) < cut || (rankOf(state) === cut && room-- > 0)),
    droppedBound: Math.floor(cut / nodes),
  };
}
