import { transpose, WORD } from './bits.js';
import type { ColorGroup, Graph } from './graph.js';
import { wordsFor, type Pack } from './states.js';

// All that matters about a state is its reach: the nodes that are flooded or touch the region.
// Thirty-two states make a block, which has one integer for each node. Bit k, or lane k, says
// whether state k reaches that node, so one bitwise operation advances every state.

export const LANES = WORD;
export const EVERY_LANE = -1;

/** Plays moves on one block of states. */
export class Block {
  readonly reach: Int32Array;

  readonly #graph: Graph;
  readonly #before: Int32Array;
  /** For each color, the lanes in which it has been cleared off the board. */
  readonly #cleared: Int32Array;
  /** The lanes in play all reach every node before the first, and none past the last. */
  #first = 1;
  #last: number;

  /** A new block has the starting board in every lane. */
  constructor(graph: Graph) {
    this.#graph = graph;
    this.reach = new Int32Array(wordsFor(graph.size) * WORD);
    this.#before = new Int32Array(this.reach.length);
    this.#cleared = new Int32Array(graph.groups.length);
    this.#last = graph.size - 1;
    for (const node of [0, ...graph.start]) this.reach[node] = EVERY_LANE;
  }

  /** Takes up states in which every color that could be cleared has been. */
  load(reach: Int32Array): void {
    this.reach.set(reach);
    this.#first = 1;
    this.#last = this.#graph.size - 1;
    this.#graph.groups.forEach(
      (group, at) => (this.#cleared[at] = this.#reachesAll(group, EVERY_LANE)),
    );
  }

  pack(): Pack {
    return transpose(this.reach.slice());
  }

  /** Returns the lanes in which the move reached something new. */
  play({ links }: ColorGroup): number {
    const { reach } = this;
    let grown = 0;
    for (let at = 0; at < links.length; at += 2) {
      const gained = reach[links[at]] & ~reach[links[at + 1]];
      reach[links[at + 1]] |= gained;
      grown |= gained;
    }
    return grown;
  }

  /**
   * Plays each color that is wholly in reach. That move must come some time, and loses nothing by
   * coming now. Returns the lanes, of those it is played `among`, that are then flooded.
   */
  clearColors(among: number, onClear?: (color: number) => void): number {
    const { groups } = this.#graph;
    const { reach } = this;
    const cleared = this.#cleared;
    // One color's going may bring another into reach, so go round until none has gone.
    let flooded = among;
    for (let hasGone = true; hasGone;) {
      hasGone = false;
      flooded = among;
      for (let at = 0; at < groups.length; at++) {
        const lanes = this.#reachesAll(groups[at], among & ~cleared[at]);
        flooded &= cleared[at] |= lanes;
        if (!lanes) continue;
        hasGone = true;
        const { color, border } = groups[at];
        for (let node = 0; node < border.length; node++) reach[border[node]] |= lanes;
        this.#last = this.#graph.size - 1;
        onClear?.(color);
      }
    }
    return flooded;
  }

  /**
   * A move that no player has: it takes all that touches the region, whatever the color. Lanes may
   * leave `among` from one call to the next, but none may join it until a `load`.
   */
  playEveryColor(among: number): void {
    const { links, firstLink, endLink, horizon } = this.#graph;
    const { reach } = this;
    const before = this.#before;
    before.set(reach);

    // Only the links between the nodes that all lanes reach and those that none does can matter.
    let first = this.#first;
    let last = this.#last;
    while (first < last && !(among & ~reach[first])) first++;
    while (last > 0 && !(among & reach[last])) last--;
    for (let at = firstLink[first], end = endLink[last]; at < end; at += 2) {
      const near = links[at];
      const far = links[at + 1];
      reach[near] |= before[far];
      reach[far] |= before[near];
    }
    this.#first = first;
    this.#last = horizon[last];
  }

  #reachesAll({ nodes }: ColorGroup, lanes: number): number {
    const { reach } = this;
    for (let at = 0; lanes && at < nodes.length; at++) lanes &= reach[nodes[at]];
    return lanes;
  }
}
