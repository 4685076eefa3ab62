// From words to a board whose shortest route is their shortest common supersequence.
import type { Board } from '../../../engine/rules/board.js';

/** Color ids, with none twice running. It may be empty. */
export type Word = readonly number[];

/** Blue is the background. */
export const LETTERS = [1, 2, 3];
export const LONGEST_WORD = 5;
export const FIRST_WORDS: readonly Word[] = [
  [1, 2, 3, 2, 1],
  [1, 3, 2, 3],
  [2, 1, 3, 2, 3],
];
export const CORNERS = ['Top right', 'Bottom left', 'Bottom right'];

/** One row of Blue is left between two words. */
const SIDE = 2 * LONGEST_WORD + 1;

/** Each word fills a corner, one layer for each letter, with the first outermost. */
export function boardOf(words: readonly Word[]): Board {
  const tiles = new Array<number>(SIDE * SIDE).fill(0);
  for (const [corner, word] of words.entries()) {
    for (const down of word.keys()) {
      for (const across of word.keys()) {
        const row = corner === 0 ? down : SIDE - 1 - down;
        const column = corner === 1 ? across : SIDE - 1 - across;
        tiles[row * SIDE + column] = word[word.length - 1 - Math.max(down, across)];
      }
    }
  }
  return { width: SIDE, height: SIDE, tiles };
}

/** The first of the shortest strings that hold each word in order. The element's optimal route is the first too. */
export function merge(words: readonly Word[]): number[] {
  const queue = [{ used: words.map(() => 0), merged: [] as number[] }];
  const seen = new Set<string>();
  for (let at = 0; ; at++) {
    const { used, merged } = queue[at];
    if (used.every((count, word) => count === words[word].length)) return merged;
    for (const letter of LETTERS) {
      const next = used.map((count, word) => count + Number(words[word][count] === letter));
      if (!seen.has(next.join())) queue.push({ used: next, merged: [...merged, letter] });
      seen.add(next.join());
    }
  }
}

/** For each letter of the merged string, whether the word uses it. */
export function placesOf(word: Word, merged: Word): boolean[] {
  let used = 0;
  return merged.map((letter) => letter === word[used] && ++used > 0);
}

/** The next letter in that place, or a new one at the end. If the letter after would repeat it, that one gives way. */
export function withNextLetter(word: Word, at: number): Word {
  const changed = [...word];
  const inTurn = [...LETTERS, ...LETTERS].slice(LETTERS.indexOf(word[at]) + 1);
  changed[at] = inTurn.find((letter) => letter !== word[at - 1])!;
  if (changed[at] === word[at + 1]) {
    changed[at + 1] = LETTERS.find((letter) => letter !== changed[at] && letter !== word[at + 2])!;
  }
  return changed;
}
