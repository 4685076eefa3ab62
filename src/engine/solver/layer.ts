import { EVERY_LANE, LANES } from './block.js';

/** The states kept at one depth, in blocks. None has a reach that lies inside an earlier one's. */
export class Layer {
  /** Each state's id among the children of the layer before. */
  readonly ids: number[] = [];
  /** How many times a state has been held against a block. */
  comparisons = 0;
  readonly blocks: Int32Array[] = [];

  readonly #size: number;
  readonly #nodes: Int32Array;

  constructor(size: number) {
    this.#size = size;
    this.#nodes = new Int32Array(size);
  }

  /** Passes over the state if one that is here reaches all that it does, and so is never worse. */
  add(block: Int32Array, id: number): void {
    const lane = id % LANES;
    const nodes = this.#nodes;
    let length = 0;
    // The farthest nodes are the rarest, and end a comparison soonest.
    for (let node = block.length - 1; node > 0; node--) {
      nodes[length] = node;
      length += (block[node] >>> lane) & 1;
    }

    const { blocks } = this;
    for (let index = blocks.length - 1; index >= 0; index--) {
      const others = blocks[index];
      let covering = EVERY_LANE;
      for (let at = 0; covering && at < length; at++) covering &= others[nodes[at]];
      this.comparisons++;
      if (covering) return;
    }

    if (this.ids.length % LANES === 0) blocks.push(new Int32Array(this.#size));
    const last = blocks[blocks.length - 1];
    const bit = 1 << (this.ids.push(id) - 1);
    for (let at = 0; at < length; at++) last[nodes[at]] |= bit;
  }
}
