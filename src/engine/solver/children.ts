import { lowestBit, transpose } from './bits.js';
import { LANES, type Block } from './block.js';
import type { Graph } from './graph.js';
import { countReached, readState, wordsFor, type Pack, type State } from './states.js';

/** Children with the same bound, and as many nodes in reach. */
interface Rank {
  /** No route from them has fewer moves, those that clear a color aside. */
  readonly bound: number;
  readonly reached: number;
  readonly ids: number[];
}

/**
 * The states that are one move on from a layer, and might still beat the best route. A child's id
 * counts through the parents' packs, then the colors, then the lanes.
 */
export class Children {
  /** The id of one that is flooded, if any is. */
  flooded: number | null = null;
  count = 0;

  readonly #graph: Graph;
  readonly #block: Block;
  readonly #ceiling: number;
  readonly #packs: Pack[] = [];
  readonly #ranks = new Map<number, Rank>();
  readonly #state: State;

  /** Keeps the children whose bound is under `ceiling`. */
  constructor(graph: Graph, block: Block, ceiling: number) {
    this.#graph = graph;
    this.#block = block;
    this.#ceiling = ceiling;
    this.#state = new Int32Array(wordsFor(graph.size));
  }

  /** Plays each color on the layer's next pack, which is used up. */
  addFrom(pack: Pack): void {
    const block = this.#block;
    const parents = transpose(pack);
    for (const group of this.#graph.groups) {
      const firstId = this.#packs.length * LANES;
      block.load(parents);
      const moved = block.play(group);
      const flooded = block.clearColors(moved);
      if (flooded) this.flooded ??= firstId + lowestBit(flooded);
      this.#packs.push(block.pack());
      this.#bound(moved & ~flooded, firstId);
    }
  }

  /** The lowest bounds first, and among equal ones the widest reach. */
  ranks(): Rank[] {
    return [...this.#ranks.values()].sort((a, b) => a.bound - b.bound || b.reached - a.reached);
  }

  /** It holds until the next call. */
  stateOf(id: number): State {
    return readState(this.#packOf(id), id % LANES, this.#state);
  }

  #packOf(id: number): Pack {
    return this.#packs[Math.floor(id / LANES)];
  }

  /**
   * Aaron and Simon Puchert's lower bound: the moves that it takes to finish if one move may take
   * every color at once. No real route is shorter.
   */
  #bound(lanes: number, firstId: number): void {
    const block = this.#block;
    for (let bound = 1; lanes && bound < this.#ceiling; bound++) {
      block.playEveryColor(lanes);
      let finished = block.clearColors(lanes);
      lanes &= ~finished;
      for (; finished; finished &= finished - 1) this.#keep(firstId + lowestBit(finished), bound);
    }
  }

  #keep(id: number, bound: number): void {
    const reached = countReached(this.#packOf(id), id % LANES);
    const key = bound * (this.#graph.size + 1) + reached;
    const rank = this.#ranks.get(key);
    if (rank) rank.ids.push(id);
    else this.#ranks.set(key, { bound, reached, ids: [id] });
    this.count++;
  }
}
