import type { Pausable } from '../pausable.js';
import { Block, EVERY_LANE, LANES } from './block.js';
import type { Budget } from './budget.js';
import { Children } from './children.js';
import type { Graph } from './graph.js';
import { Layer } from './layer.js';

export interface Sweep {
  /** A route shorter than the one to beat, if the sweep met one. */
  readonly moves: number[] | null;
  /** No route through a state that was left out for lack of room is shorter than this. */
  readonly shortestDropped: number;
}

/** Holding a state against this many blocks takes about as long as bounding it. */
const COMPARISONS_PER_STATE = 20;
const CHILDREN_PER_STEP = 256;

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
  const layers = [new Layer(graph.size)];
  let shortestDropped = Infinity;

  if (block.clearColors(EVERY_LANE)) {
    return { moves: colors < toBeat ? routeOf(graph, []) : null, shortestDropped };
  }
  layers[0].add(block.reach, 0);

  for (let length = colors + 1; length < toBeat && layers[0].ids.length; length++) {
    const children = new Children(graph, block, toBeat - length);
    const [parents] = layers;
    for (const parentBlock of parents.blocks.splice(0)) {
      children.addFrom(parentBlock);
      if (children.flooded !== null) {
        return {
          moves: routeOf(graph, choicesTo(children.flooded, layers, colors)),
          shortestDropped,
        };
      }
      yield budget.spend(LANES * colors);
    }

    // Sharing what is left among the layers to come lets a sweep always reach the end of the game.
    const ration = toBeat < Infinity ? budget.share(toBeat - length - 1) : Infinity;
    const layer = new Layer(graph.size);
    let examined = 0;
    for (const key of children.ranked()) {
      const cost = layer.ids.length * colors + layer.comparisons / COMPARISONS_PER_STATE;
      if (layer.ids.length >= width || cost > ration) {
        shortestDropped = Math.min(shortestDropped, length + children.boundOf(key));
        break;
      }
      const id = children.idOf(key);
      layer.add(children.blockOf(id), id);
      if (++examined % CHILDREN_PER_STEP === 0) yield budget.spend(0);
    }
    budget.spend(layer.comparisons / COMPARISONS_PER_STATE);
    layers.unshift(layer);
  }
  return { moves: null, shortestDropped };
}

/** The index of the color chosen at each layer, on the way to a child of the first of `layers`. */
function choicesTo(id: number, layers: readonly Layer[], colors: number): number[] {
  const choices: number[] = [];
  for (const { ids } of layers) {
    const childBlock = Math.floor(id / LANES);
    choices.unshift(childBlock % colors);
    id = ids[Math.floor(childBlock / colors) * LANES + (id % LANES)];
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
