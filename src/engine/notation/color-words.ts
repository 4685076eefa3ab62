import { COLOR_LETTERS, COLOR_NAMES } from '../rules/board.js';

/** Colors that people reach for, and that the game does not have. */
const OTHER_COLORS = `
  amber aqua azure beige black bronze brown burgundy charcoal copper cream crimson cyan emerald
  fuchsia golden gray green grey indigo ivory khaki lavender lemon lilac magenta maroon mauve mint
  mustard ochre olive orange peach plum purple red rose ruby rust salmon scarlet tan turquoise
  white yellow
`
  .trim()
  .split(/\s+/);

const COLOR_NAME = new RegExp(`\\b(${COLOR_NAMES.join('|')})\\b`, 'gi');
const COLOR_WORD = new RegExp(`\\b(${[...COLOR_NAMES, ...OTHER_COLORS].join('|')})\\b`, 'i');
const LETTER_BY_NAME = new Map<string, string>(
  COLOR_NAMES.map((name, id) => [name, COLOR_LETTERS[id]]),
);

/** The letter of one of the game's colors. Any other word stays as it is. */
export function nameToLetter(word: string): string {
  return LETTER_BY_NAME.get(word.toLowerCase()) ?? word;
}

export function namesToLetters(line: string): string {
  return line.replace(COLOR_NAME, nameToLetter);
}

/** Whether the text names one of the game's colors. */
export function hasColorName(text: string): boolean {
  return text.search(COLOR_NAME) >= 0;
}

/** Whether the text names any everyday color, the game's or not. */
export function hasColorWord(text: string): boolean {
  return COLOR_WORD.test(text);
}

/** Whether the word is an everyday color that the game does not have. */
export function isOtherColor(word: string): boolean {
  return OTHER_COLORS.includes(word.toLowerCase());
}
