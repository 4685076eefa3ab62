import { lowestBit, type Graph } from './graph.js';
import type { Layer } from './layer.js';

/** How many states are bounded at once: one for each bit of an integer. */
export const LANES = 32;

const EVERY_LANE = -1;

/**
 * Aaron and Simon Puchert's lower bound: the length of a relaxed game. When every remaining node
 * of a color touches the region, it plays that color. Otherwise it takes all that touches the
 * region, whatever the color, as one move. No real route is shorter.
 *
 * The game is played for 32 states at once. Each node has integers whose bit k, or lane k,
 * belongs to state k, so that one bitwise operation advances every state.
 */
export class RelaxedGame {
  readonly #graph: Graph;
  /** For each node, the lanes in which it is flooded. */
  readonly #flooded: Int32Array;
  /** For each node, the lanes in which it is flooded or touches the region. */
  readonly #reached: Int32Array;
  /** For each color, the lanes in which none of it is left. */
  readonly #cleared: Int32Array;
  /** For each color, the lanes that take it in this round. */
  readonly #taking: Int32Array;
  /** The nodes that some lane has yet to flood. */
  readonly #dry: Int32Array;
  /** This round's gains, as pairs of a node and its lanes. */
  readonly #gains: Int32Array;
  /** Each lane's move count in binary: entry b holds bit b of every lane. */
  readonly #moves = new Int32Array(11);

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#flooded = new Int32Array(graph.size);
    this.#reached = new Int32Array(graph.size);
    this.#cleared = new Int32Array(graph.colorNodes.length);
    this.#taking = new Int32Array(graph.colorNodes.length);
    this.#dry = new Int32Array(graph.size);
    this.#gains = new Int32Array(graph.size * 2);
  }

  /** Fills in the bounds of up to 32 of the layer's states, from `first` on. */
  bound(layer: Layer, first: number): void {
    const lanes = Math.min(LANES, layer.count - first);
    this.#load(layer.regions, first, lanes);

    let dryCount = this.#begin();
    while (this.#chooseMoves()) dryCount = this.#flood(dryCount);

    layer.bounds.fill(0, first, first + lanes);
    for (let bit = 0; bit < this.#moves.length; bit++) {
      let set = this.#moves[bit] & (EVERY_LANE >>> (LANES - lanes));
      for (; set; set &= set - 1) layer.bounds[first + lowestBit(set)] += 1 << bit;
    }
  }

  /** Turns a set of nodes for each state into a set of lanes for each node. */
  #load(regions: Int32Array, first: number, lanes: number): void {
    const { words } = this.#graph;
    const flooded = this.#flooded.fill(0);
    for (let word = 0; word < words; word++) {
      let previous = 0;
      for (let lane = 0; lane < lanes; lane++) {
        // States side by side differ in few nodes, so flip just those, from this lane up.
        const set = regions[(first + lane) * words + word];
        for (let changed = set ^ previous; changed; changed &= changed - 1) {
          flooded[word * 32 + lowestBit(changed)] ^= EVERY_LANE << lane;
        }
        previous = set;
      }
    }
  }

  /** Returns the number of dry nodes. */
  #begin(): number {
    const { size, colorOf } = this.#graph;
    let dryCount = 0;
    this.#moves.fill(0);
    this.#cleared.fill(EVERY_LANE);
    this.#reached.set(this.#flooded);
    for (let node = 0; node < size; node++) {
      const lanes = this.#flooded[node];
      if (lanes) this.#reachFrom(node, lanes);
      if (lanes === EVERY_LANE) continue;
      this.#cleared[colorOf[node]] &= lanes;
      this.#dry[dryCount++] = node;
    }
    return dryCount;
  }

  /** Settles what each lane takes in this round. False once every lane has finished. */
  #chooseMoves(): boolean {
    const { colorNodes } = this.#graph;
    const reached = this.#reached;
    const cleared = this.#cleared;
    const taking = this.#taking;
    let finished = EVERY_LANE;
    let clearing = 0;

    for (let color = 0; color < colorNodes.length; color++) {
      const nodes = colorNodes[color];
      let lanes = ~cleared[color];
      for (let at = 0; lanes && at < nodes.length; at++) lanes &= reached[nodes[at]];
      this.#countMove(lanes);
      taking[color] = lanes;
      clearing |= lanes;
      finished &= cleared[color] |= lanes;
    }

    const colorBlind = ~(finished | clearing);
    this.#countMove(colorBlind);
    for (let color = 0; color < colorNodes.length; color++) taking[color] |= colorBlind;
    return finished !== EVERY_LANE;
  }

  #countMove(lanes: number): void {
    for (let bit = 0, carry = lanes; carry; bit++) {
      carry &= ~(this.#moves[bit] ^= carry);
    }
  }

  /** Plays the round, and returns the number of nodes that may still be dry. */
  #flood(dryCount: number): number {
    const { colorOf } = this.#graph;
    const flooded = this.#flooded;
    const reached = this.#reached;
    const taking = this.#taking;
    const dry = this.#dry;
    const gains = this.#gains;
    let stillDry = 0;
    let gainsEnd = 0;

    // Both lists grow without a branch, which the processor could not predict.
    for (let at = 0; at < dryCount; at++) {
      const node = dry[at];
      const lanes = reached[node] & ~flooded[node] & taking[colorOf[node]];
      gains[gainsEnd] = dry[stillDry] = node;
      gains[gainsEnd + 1] = lanes;
      gainsEnd += 2 * +(lanes !== 0);
      stillDry += +((flooded[node] |= lanes) !== EVERY_LANE);
    }

    for (let at = 0; at < gainsEnd; at += 2) this.#reachFrom(gains[at], gains[at + 1]);
    return stillDry;
  }

  #reachFrom(node: number, lanes: number): void {
    const { links, firstLink } = this.#graph;
    const reached = this.#reached;
    for (let link = firstLink[node], end = firstLink[node + 1]; link < end; link++) {
      reached[links[link]] |= lanes;
    }
  }
}
