import { COLOR_LETTERS, COLOR_NAMES } from './board.js';

/** What the colors are called on the screen, by id. */
export interface ColorLabels {
  readonly names: readonly string[];
  readonly letters: readonly string[];
}

export const ENGLISH_LABELS: ColorLabels = {
  names: COLOR_NAMES.map((name) => name[0].toUpperCase() + name.slice(1)),
  letters: [...COLOR_LETTERS],
};

/** The characters that can stand for a color, in upper case. An accent stays with its letter. */
export function lettersIn(text: string): string[] {
  const characters = text.normalize().match(/[\p{L}\p{N}\p{So}]\p{M}*/gu) ?? [];
  // The upper case of ß is two letters.
  return characters.map((each) =>
    each.toUpperCase().length === each.length ? each.toUpperCase() : each,
  );
}

export function isSameName(one: string, other: string): boolean {
  const plain = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, ' ');
  return plain(one) === plain(other);
}
