import type { Pausable } from '../pausable.js';
import { LANES, RelaxedGame } from './bound.js';
import type { Budget } from './budget.js';
import type { Graph } from './graph.js';
import { Layer } from './layer.js';
import { select } from './select.js';

export interface Sweep {
  /** A route shorter than the one to beat, if the sweep met one. */
  moves: number[] | null;
  /** No route through a state that was left out for lack of room is shorter than this. */
  shortestDropped: number;
}

/** What is remembered of a layer, so that a route can be traced back through it. */
type Trace = readonly [parents: Int32Array, colors: Int32Array];

const PARENTS_PER_STEP = 128;

/** One breadth-first pass for a route shorter than `toBeat`, keeping up to `width` states a layer. */
export function* sweep(
  graph: Graph,
  width: number,
  toBeat: number,
  budget: Budget,
): Pausable<Sweep> {
  const result: Sweep = { moves: null, shortestDropped: Infinity };
  const branching = graph.palette.length - 1;
  const relaxed = new RelaxedGame(graph);
  const traces: Trace[] = [];
  let before = new Layer(graph, 1);
  let layer = new Layer(graph, 1);
  let kept: readonly number[] = [0];

  for (let depth = 1; kept.length && !result.moves; depth++) {
    [before, layer] = [layer, before];
    const ceiling = toBeat - depth;
    const expected = kept.length * branching;
    if (layer.bounds.length < expected) layer = new Layer(graph, expected * 2);
    layer.clear(expected);
    for (let at = 0; at < kept.length;) {
      const first = layer.count;
      const end = Math.min(kept.length, at + PARENTS_PER_STEP);
      for (; at < end; at++) layer.expand(before, kept[at]);
      for (let state = first; state < layer.count; state++) {
        if ((state - first) % LANES === 0) relaxed.bound(layer, state);
        if (layer.bounds[state] < ceiling) layer.survey(before, state);
      }
      yield budget.spend(layer.count - first);
    }

    // Sharing what is left among the layers to come lets a sweep always reach the end of the game.
    const ration = toBeat < Infinity ? budget.share(ceiling * branching) : Infinity;
    const selection = select(layer, ceiling, Math.min(width, ration), graph.size);
    kept = selection.kept;
    result.shortestDropped = Math.min(result.shortestDropped, depth + selection.droppedBound);

    const { count, parents, colors, bounds } = layer;
    traces.unshift([parents.slice(0, count), colors.slice(0, count)]);
    const flooded = kept.find((state) => bounds[state] === 0);
    if (flooded !== undefined) result.moves = routeTo(flooded, traces);
  }
  return result;
}

function routeTo(state: number, traces: readonly Trace[]): number[] {
  const moves: number[] = [];
  for (const [parents, colors] of traces) {
    moves.unshift(colors[state]);
    state = parents[state];
  }
  return moves;
}
