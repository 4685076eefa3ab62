/** The bits of one integer. */
export const WORD = 32;

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return WORD - 1 - Math.clz32(bits & -bits);
}

/** Adds neighboring bits, then neighboring pairs, then fours, and at last the four bytes. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Reads each 32 words as a square of bits, and mirrors it in place: bit i of word j changes places
 * with bit j of word i. That is to swap two quarters of the square, then two of each quarter, and so on.
 */
export function transpose(words: Int32Array): Int32Array {
  for (let side = WORD / 2, mask = 0xffff; side > 0; side >>= 1, mask ^= mask << side) {
    for (let upper = 0; upper < words.length; upper = (upper + side + 1) & ~side) {
      const change = ((words[upper] >>> side) ^ words[upper + side]) & mask;
      words[upper] ^= change << side;
      words[upper + side] ^= change;
    }
  }
  return words;
}
