import type { Pausable } from '../pausable.js';
import { Block, EVERY_LANE, LANES } from './block.js';
import type { Budget } from './budget.js';
import { Children } from './children.js';
import { CoverTree } from './cover-tree.js';
import type { Graph } from './graph.js';
import { Layer } from './layer.js';
import { readState, wordsFor } from './states.js';

export interface Sweep {
  /** A route shorter than the one to beat, if the sweep met one. */
  readonly moves: number[] | null;
  /** No route through a state that was left out for lack of room is shorter than this. */
  readonly shortestDropped: number;
}

/** Holding a state against this many entries of the tree takes about as long as bounding it. */
const COMPARISONS_PER_STATE = 32;
/** A proof has a few wide layers among many narrow ones, and fails if it must cut any short. */
const SHARES_WHILE_PROVING = 3;
const CHILDREN_PER_STEP = 64;

/**
 * One breadth-first pass for a route shorter than `toBeat`, keeping up to `width` states a layer.
 * Every route has one move that clears each color. Those are counted at the start and played as
 * soon as they can be, so a layer is one more move of the other kind.
 */
export function* sweep(
  graph: Graph,
  width: number,
  toBeat: number,
  budget: Budget,
): Pausable<Sweep> {
  const colors = graph.groups.length;
  const block = new Block(graph);
  const layers = [new Layer()];
  let shortestDropped = Infinity;

  if (block.clearColors(EVERY_LANE)) {
    return { moves: colors < toBeat ? routeOf(graph, []) : null, shortestDropped };
  }
  layers[0].add(readState(block.pack(), 0, new Int32Array(wordsFor(graph.size))), 0);

  for (let length = colors + 1; length < toBeat && layers[0].ids.length; length++) {
    const children = new Children(graph, block, toBeat - length);
    const [parents] = layers;
    for (const pack of parents.packs.splice(0)) {
      children.addFrom(pack);
      if (children.flooded !== null) {
        return {
          moves: routeOf(graph, choicesTo(children.flooded, layers, colors)),
          shortestDropped,
        };
      }
      yield budget.spend(LANES * colors);
    }

    // Sharing what is left among the layers to come lets a sweep always reach the end of the game.
    const isProving = width === Infinity && shortestDropped === Infinity;
    const parts = (toBeat - length - 1) / (isProving ? SHARES_WHILE_PROVING : 1);
    const ration = toBeat < Infinity ? budget.share(parts) : Infinity;
    const { layer, lowestDropped } = yield* choose(children, graph, { width, ration }, budget);
    shortestDropped = Math.min(shortestDropped, length + lowestDropped);
    layers.unshift(layer);
  }
  return { moves: null, shortestDropped };
}

/** Keeps the best children that no better one covers, until the layer is full or has had its ration. */
function* choose(
  children: Children,
  { size, groups }: Graph,
  { width, ration }: { width: number; ration: number },
  budget: Budget,
): Pausable<{ layer: Layer; lowestDropped: number }> {
  const layer = new Layer();
  const kept = new CoverTree(wordsFor(size), Math.min(children.count, width));
  let lowestDropped = Infinity;
  let examined = 0;

  choosing: for (const { bound, ids } of children.ranks()) {
    for (const id of ids) {
      const cost = layer.ids.length * groups.length + kept.comparisons / COMPARISONS_PER_STATE;
      if (layer.ids.length >= width || cost > ration) {
        lowestDropped = bound;
        break choosing;
      }
      const state = children.stateOf(id);
      if (!kept.covers(state)) {
        kept.add(state);
        layer.add(state, id);
      }
      if (++examined % CHILDREN_PER_STEP === 0) yield budget.spend(0);
    }
  }
  budget.spend(kept.comparisons / COMPARISONS_PER_STATE);
  return { layer, lowestDropped };
}

/** The index of the color chosen at each layer, on the way to a child of the first of `layers`. */
function choicesTo(id: number, layers: readonly Layer[], colors: number): number[] {
  const choices: number[] = [];
  for (const { ids } of layers) {
    const childPack = Math.floor(id / LANES);
    choices.unshift(childPack % colors);
    id = ids[Math.floor(childPack / colors) * LANES + (id % LANES)];
  }
  return choices;
}

/** The chosen moves, with the clearing ones between them. */
function routeOf(graph: Graph, choices: readonly number[]): number[] {
  const moves: number[] = [];
  const block = new Block(graph);
  const clearColors = (): number => block.clearColors(EVERY_LANE, (color) => moves.push(color));
  clearColors();
  for (const group of choices.map((choice) => graph.groups[choice])) {
    block.play(group);
    moves.push(group.color);
    clearColors();
  }
  return moves;
}
