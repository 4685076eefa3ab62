import { parsePuzzle } from '../notation/parse.js';
import { PuzzleError, quote } from '../puzzle-error.js';
import { MAX_COLORS, paletteOf, type Board } from '../rules/board.js';
import { isSameName, lettersIn, type ColorLabels } from '../rules/color-labels.js';

/** One color of the `palette` attribute. What it leaves out stays as it was. */
export interface PaletteEntry {
  readonly name?: string;
  /** As `#rrggbb`. */
  readonly fill?: string;
}

/** An author's own colors, by id. */
export type Palette = readonly PaletteEntry[];

/** A longer name would not fit on its button. */
export const LONGEST_COLOR_NAME = 20;

/** For a color whose name has no letter left. */
const SPARE_LETTERS = [...'ABCDEFGHIJ'];
const HEX_COLOR = /^#([\da-f]{3}){1,2}$/i;
/** A color in another notation, which must not pass for a name. */
const OTHER_COLOR =
  /\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color|var)a?\(|\b(0x)?(?=[a-f]*\d)[\da-f]{6}\b/i;
/** After a name, as in `Red f00` or `White fff`. */
const BARE_HEX = /\S\s+((?=[a-f]*\d)[\da-f]{3}|([a-f])\2{2}|(([a-f])\4){3})$/i;

/** Reads a text such as `Red #b3202f, Mint #8fe0c0, , #f08a24`. */
export function readPalette(text: string): Palette {
  const texts = text.split(/[,，、]/).map((entry) => entry.trim());
  while (texts.at(-1) === '') texts.pop();
  if (texts.length > MAX_COLORS) {
    throw entryError(
      MAX_COLORS,
      texts[MAX_COLORS],
      `is one too many: there are ${MAX_COLORS} colors`,
    );
  }
  const palette = texts.map(readEntry);
  checkDistinct(
    palette.map(({ name }) => name),
    palette,
  );
  return palette;
}

/** As `readPalette` reads it. */
export function formatPalette(palette: Palette): string {
  const texts = palette.map(({ name, fill }) => [name, fill].filter(Boolean).join(' '));
  return texts.join(', ').replace(/(, )+$/, '');
}

export function givesNames(palette: Palette): boolean {
  return palette.some(({ name }) => name);
}

/** The palette's names over a language's. Each color's letter is the first of its name that is still free. */
export function labelsWith(palette: Palette, language: ColorLabels): ColorLabels {
  if (!givesNames(palette)) return language;
  const names = language.names.map((name, id) => palette[id]?.name ?? name);
  const letters: string[] = [];
  for (const [id, name] of names.entries()) {
    const usual = palette[id]?.name ? [] : [language.letters[id]];
    const choices = [...usual, ...lettersIn(name), ...SPARE_LETTERS];
    letters.push(choices.find((letter) => !letters.includes(letter))!);
  }
  return { names, letters };
}

/** A new name may be the one that another color of the board has kept. */
export function checkNamesOn(board: Board, palette: Palette, { names }: ColorLabels): void {
  const colors = paletteOf(board);
  checkDistinct(
    names.map((name, id) => (colors.includes(id) ? name : undefined)),
    palette,
  );
}

/** Letters could mean the standard colors or the renamed ones. */
export function checkInDigits(board: string, palette: Palette): void {
  if (!givesNames(palette) || !/\p{L}/u.test(board)) return;
  const digits = board.match(/\p{Nd}/gu)?.length ?? 0;
  if (digits > 0 && digits >= parsePuzzle(board).board.tiles.length) return;
  throw new PuzzleError(
    'palette',
    'palette renames the colors, so write board in digits: 0 for its first color, 1 for its second, and so on.',
  );
}

function readEntry(text: string, id: number): PaletteEntry {
  const refusal = (problem: string): PuzzleError => entryError(id, text, problem);
  const [before, color, after = '', ...more] = text
    .replace(/\((#\w+)\)/, '$1')
    .replace(/;$/, '')
    .split(/(#\S*)/);
  if (more.length > 0 || (before && after) || /[;；]/.test(before + after))
    throw refusal('is more than one color: part them with commas');
  if (
    (color && !HEX_COLOR.test(color)) ||
    OTHER_COLOR.test(before + after) ||
    (!color && BARE_HEX.test(before))
  ) {
    throw refusal('has no hex color that can be used: write one such as #b3202f or #f80');
  }

  const name = (before + after)
    .trim()
    .replace(/([:=]|\s[-–])$/, '')
    .trim()
    .replace(/\s+/g, ' ');
  if ([...name].length > LONGEST_COLOR_NAME)
    throw refusal(`has a name of over ${LONGEST_COLOR_NAME} characters`);
  const fill = color?.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return { name: name || undefined, fill: fill?.toLowerCase() };
}

/** Throws at a name of the palette's that another color has too. */
function checkDistinct(names: readonly (string | undefined)[], palette: Palette): void {
  for (const [id, name] of [...names.entries()].reverse()) {
    if (!name || !palette[id]?.name) continue;
    const twin = names.findIndex((other, at) => at !== id && other && isSameName(other, name));
    if (twin < 0) continue;
    const problem = palette[twin]?.name
      ? `is the name of entry ${twin + 1} too: give each its own`
      : `is already the name of one of the board’s colors: rename that one in entry ${twin + 1}`;
    throw entryError(id, name, problem);
  }
}

function entryError(id: number, text: string, problem: string): PuzzleError {
  return new PuzzleError('palette', `palette entry ${id + 1}, ${quote(text)}, ${problem}.`);
}
