import { LANES, lowestBit, type Block } from './block.js';
import type { Graph } from './graph.js';

/** More than any layer's children. A rank times this, plus an id, is a number that sorts by rank. */
const IDS = 2 ** 26;

/**
 * The states that are one move on from a layer, and might still beat the best route. A child's id
 * counts through the parents' blocks, then the colors, then the lanes.
 */
export class Children {
  /** The id of one that is flooded, if any is. */
  flooded: number | null = null;

  readonly #graph: Graph;
  readonly #block: Block;
  readonly #ceiling: number;
  readonly #blocks: Int32Array[] = [];
  readonly #keys: number[] = [];
  /** Each lane's count of nodes out of reach, in binary: entry b holds bit b of every lane. */
  readonly #unreached = new Int32Array(11);

  /** Keeps the children whose bound is under `ceiling`. */
  constructor(graph: Graph, block: Block, ceiling: number) {
    this.#graph = graph;
    this.#block = block;
    this.#ceiling = ceiling;
  }

  /** Plays each color on the layer's next block. */
  addFrom(parents: Int32Array): void {
    const block = this.#block;
    for (const group of this.#graph.groups) {
      const firstId = this.#blocks.length * LANES;
      block.load(parents);
      const moved = block.play(group);
      const flooded = block.clearColors(moved);
      if (flooded) this.flooded ??= firstId + lowestBit(flooded);
      this.#blocks.push(block.reach.slice());
      this.#rank(moved & ~flooded, firstId);
    }
  }

  /** The lowest bounds first, and among equal ones the widest reach. */
  ranked(): Float64Array {
    return new Float64Array(this.#keys).sort();
  }

  idOf(key: number): number {
    return key % IDS;
  }

  boundOf(key: number): number {
    return Math.floor(key / IDS / this.#graph.size);
  }

  blockOf(id: number): Int32Array {
    return this.#blocks[Math.floor(id / LANES)];
  }

  /**
   * Aaron and Simon Puchert's lower bound: the moves that it takes to finish if one move may take
   * every color at once. No real route is shorter.
   */
  #rank(lanes: number, firstId: number): void {
    const block = this.#block;
    if (lanes && this.#ceiling > 1) this.#countUnreached();
    for (let bound = 1; lanes && bound < this.#ceiling; bound++) {
      block.playEveryColor(lanes);
      let finished = block.clearColors(lanes);
      lanes &= ~finished;
      for (; finished; finished &= finished - 1) {
        const lane = lowestBit(finished);
        const rank = bound * this.#graph.size + this.#unreachedIn(lane);
        this.#keys.push(rank * IDS + firstId + lane);
      }
    }
  }

  #countUnreached(): void {
    const { reach } = this.#block;
    const counts = this.#unreached.fill(0);
    for (let node = 1; node < reach.length; node++) {
      for (let bit = 0, carry = ~reach[node]; carry; bit++) carry &= ~(counts[bit] ^= carry);
    }
  }

  #unreachedIn(lane: number): number {
    const counts = this.#unreached;
    let count = 0;
    for (let bit = 0; bit < counts.length; bit++) count |= ((counts[bit] >>> lane) & 1) << bit;
    return count;
  }
}
