import { countBits, WORD } from './bits.js';

/** One state's reach, with a bit for each node. */
export type State = Int32Array;

/** The 32 states of a block, set aside. Word w of state k is at 32 × w + k. */
export type Pack = Int32Array;

/** The length of a state. */
export function wordsFor(nodes: number): number {
  return Math.ceil(nodes / WORD);
}

export function reaches(state: State, node: number): boolean {
  return ((state[node >> 5] >>> node) & 1) === 1;
}

export function readState(pack: Pack, lane: number, into: State): State {
  for (let word = 0; word < into.length; word++) into[word] = pack[word * WORD + lane];
  return into;
}

export function writeState(pack: Pack, lane: number, state: State): void {
  for (let word = 0; word < state.length; word++) pack[word * WORD + lane] = state[word];
}

export function countReached(pack: Pack, lane: number): number {
  let count = 0;
  for (let at = lane; at < pack.length; at += WORD) count += countBits(pack[at]);
  return count;
}
