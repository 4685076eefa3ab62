import { lowestBit, WORD } from './bits.js';
import { reaches, type State } from './states.js';

// An entry of the tree is a few numbers in one long array, at these offsets. A leaf is a state. A
// fork parts the states below it by whether they reach one node, and holds the union of their reach.
const NODE = 0;
const WITHOUT = 1;
const WITH = 2;
const UNION = 3;

/** Every state reaches node 0, so no fork has it. */
const LEAF = 0;
const ROOT = 0;

/**
 * A set of states that can tell quickly whether one of them covers another: reaches all that it
 * does, and so is never worse. Where a fork's union does not, nothing below it need be looked at.
 */
export class CoverTree {
  /** How many times a state has been held against an entry. */
  comparisons = 0;

  readonly #entries: Int32Array;
  readonly #entryLength: number;
  #end = 0;

  constructor(words: number, mostStates: number) {
    this.#entryLength = UNION + words;
    this.#entries = new Int32Array(2 * mostStates * this.#entryLength);
  }

  covers(state: State): boolean {
    return this.#end > 0 && this.#coversFrom(ROOT, state);
  }

  /** @param state One that is not covered. */
  add(state: State): void {
    if (this.#end === 0) return void this.#addLeaf(state);
    const entries = this.#entries;
    let at = ROOT;
    while (entries[at + NODE] !== LEAF) {
      this.#widen(at, state);
      at = entries[at + (reaches(state, entries[at + NODE]) ? WITH : WITHOUT)];
    }

    // The leaf that the state has come to becomes a fork over them both.
    const other = entries.subarray(at + UNION, at + this.#entryLength);
    const node = nearestDifference(state, other);
    const isWith = reaches(state, node);
    entries[at + NODE] = node;
    entries[at + WITH] = this.#addLeaf(isWith ? state : other);
    entries[at + WITHOUT] = this.#addLeaf(isWith ? other : state);
    this.#widen(at, state);
  }

  #coversFrom(at: number, state: State): boolean {
    const entries = this.#entries;
    this.comparisons++;
    // The farthest nodes are the rarest, and end a comparison soonest.
    for (let word = state.length - 1; word >= 0; word--) {
      if (state[word] & ~entries[at + UNION + word]) return false;
    }
    const node = entries[at + NODE];
    return (
      node === LEAF ||
      (!reaches(state, node) && this.#coversFrom(entries[at + WITHOUT], state)) ||
      this.#coversFrom(entries[at + WITH], state)
    );
  }

  #addLeaf(state: State): number {
    const at = this.#end;
    this.#end += this.#entryLength;
    this.#widen(at, state);
    return at;
  }

  #widen(at: number, state: State): void {
    const entries = this.#entries;
    for (let word = 0; word < state.length; word++) entries[at + UNION + word] |= state[word];
  }
}

/** States that part near the corner have little in common, which keeps the unions narrow. */
function nearestDifference(one: State, other: State): number {
  let word = 0;
  while (one[word] === other[word]) word++;
  return word * WORD + lowestBit(one[word] ^ other[word]);
}
