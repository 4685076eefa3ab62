import { lowestBit, type Graph } from './graph.js';

const ANY_COLOR = -1;

/**
 * The distinct states that one number of moves leads to, packed into typed arrays.
 *
 * They stand in dictionary order of their routes, and the first route to a region is the one kept.
 * That is what makes it safe to skip moves here: the first shortest route is never skipped.
 */
export class Layer {
  count = 0;
  /** For each state, the set of flooded nodes. */
  readonly regions: Int32Array;
  /** For each state, a lower bound on the moves that it still needs. */
  readonly bounds: Int32Array;
  /** For each state, its parent in the layer before, and the color played on it. */
  readonly parents: Int32Array;
  readonly colors: Int32Array;
  /** For each surveyed state, the size of its reach. */
  readonly spreads: Int32Array;

  /** For each surveyed state, its reach: the set of nodes that are flooded or touch the region. */
  readonly #reaches: Int32Array;
  /** For each surveyed state, the set of colors worth trying next. */
  readonly #options: Int32Array;
  /** A hash table over the regions. A slot holds a state's index plus one, or 0 when free. */
  readonly #slots: Int32Array;
  #hashShift = 0;
  readonly #graph: Graph;

  /** A new layer holds the starting state. */
  constructor(graph: Graph, capacity: number) {
    this.#graph = graph;
    this.regions = new Int32Array(capacity * graph.words);
    this.#reaches = new Int32Array(capacity * graph.words);
    this.spreads = new Int32Array(capacity);
    this.bounds = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.colors = new Int32Array(capacity);
    this.#options = new Int32Array(capacity);
    this.#slots = new Int32Array(capacity * 4);

    this.count = this.regions[0] = this.#reaches[0] = this.spreads[0] = 1;
    this.#reachFrom(0, 0);
  }

  /** Empties the layer for up to `expected` states. A table no larger than needed stays in cache. */
  clear(expected: number): void {
    this.count = 0;
    this.#hashShift = Math.clz32(expected) - 1;
    this.#slots.fill(0, 0, 2 ** (32 - this.#hashShift));
  }

  /** Adds the states that are one move on from `parent` in the layer before. */
  expand(before: Layer, parent: number): void {
    const { words, colorNodes, colorSets } = this.#graph;
    const { regions } = before;
    const reaches = before.#reaches;
    let options = 0;

    for (let color = 0; color < colorNodes.length; color++) {
      let near = 0;
      let far = 0;
      for (let word = 0; word < words; word++) {
        const left = colorSets[color * words + word] & ~regions[parent * words + word];
        const reach = reaches[parent * words + word];
        near |= left & reach;
        far |= left & ~reach;
      }
      if (!near) continue;
      // A move that takes the last of its color must come some time, and loses nothing by coming now.
      if (!far) return this.#add(before, parent, color, ANY_COLOR);
      options |= 1 << color;
    }

    // A beam may hold only states whose every move is skipped, and it must still get to the end.
    options = options & before.#options[parent] || options;
    for (; options; options &= options - 1) {
      // A lower color is worth trying next only if this move brings more of it into reach.
      // If not, the same two moves in the other order flood at least as much.
      const color = lowestBit(options);
      this.#add(before, parent, color, ANY_COLOR << color);
    }
  }

  /** Works out the state's reach, as it must be before the state is ranked or expanded. */
  survey(before: Layer, state: number): void {
    const { words } = this.#graph;
    const from = this.parents[state] * words;
    const to = state * words;
    this.spreads[state] = before.spreads[this.parents[state]];
    for (let word = 0; word < words; word++)
      this.#reaches[to + word] = before.#reaches[from + word];
    for (let word = 0; word < words; word++) {
      let gained = this.regions[to + word] ^ before.regions[from + word];
      for (; gained; gained &= gained - 1) this.#reachFrom(state, word * 32 + lowestBit(gained));
    }
  }

  #add(before: Layer, parent: number, color: number, options: number): void {
    const { words, colorSets } = this.#graph;
    const { regions, count: state } = this;
    for (let word = 0; word < words; word++) {
      const gained = before.#reaches[parent * words + word] & colorSets[color * words + word];
      regions[state * words + word] = before.regions[parent * words + word] | gained;
    }
    if (!this.#claimSlot(state)) return;

    this.count++;
    this.parents[state] = parent;
    this.colors[state] = color;
    this.#options[state] = options;
  }

  /** Brings the node's neighbors into reach, and makes the new ones' colors worth trying. */
  #reachFrom(state: number, node: number): void {
    const { words, colorOf, links, firstLink } = this.#graph;
    const reaches = this.#reaches;
    let colors = 0;
    let added = 0;
    for (let link = firstLink[node], end = firstLink[node + 1]; link < end; link++) {
      const neighbor = links[link];
      const word = state * words + (neighbor >> 5);
      const isNew = (~reaches[word] >> neighbor) & 1;
      reaches[word] |= 1 << neighbor;
      colors |= isNew << colorOf[neighbor];
      added += isNew;
    }
    this.spreads[state] += added;
    this.#options[state] |= colors;
  }

  /** False if an earlier state has the same region. */
  #claimSlot(state: number): boolean {
    const { regions } = this;
    const { words } = this.#graph;
    const slots = this.#slots;
    const start = state * words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ regions[start + word], 0x9e3779b1);
    }

    let slot = hash >>> this.#hashShift;
    for (; slots[slot]; slot = (slot + 1) & (-1 >>> this.#hashShift)) {
      const other = (slots[slot] - 1) * words;
      let word = 0;
      while (word < words && regions[other + word] === regions[start + word]) word++;
      if (word === words) return false;
    }
    slots[slot] = state + 1;
    return true;
  }
}
