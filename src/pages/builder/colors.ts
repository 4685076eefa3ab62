// The author's names and fills, as every output gets them.
import { PuzzleError } from '../../engine/puzzle-error.js';
import { MAX_COLORS, paletteOf } from '../../engine/rules/board.js';
import { isSameName } from '../../engine/rules/color-labels.js';
import { formatPalette, readPalette, type Palette } from '../../engine/settings/palette.js';
import type { Look } from '../../picture/tiles.js';
import { paintsWith } from '../../view/colors.js';
import { translatorFor } from '../shared/languages.js';
import type { Design } from './design.js';

/** These would end an entry of the palette, or a WordPress shortcode. */
const MARKS = /[,#"[\]<>\\]/;

/** The colors that are on any of its boards, in id order. */
export function colorsIn({ puzzles }: Design): number[] {
  return [...new Set(puzzles.flatMap(({ board }) => paletteOf(board)))].sort();
}

/** Why the names cannot be used. Null if they can. */
export function namesRefusal(design: Design): string | null {
  const usual = translatorFor(design.lang, []);
  const names = colorsIn(design).map(
    (color) => design.palette[color]?.name?.trim() || usual.color(color),
  );
  for (const [at, name] of names.entries()) {
    const mark = MARKS.exec(name)?.[0];
    if (mark) return `A color’s name cannot have ${mark} in it, as “${name}” has.`;
    if (!isReadAsName(name))
      return `“${name}” cannot be a color’s name. Set a fill with the picker beside it.`;
    if (names.slice(0, at).some((other) => isSameName(other, name)))
      return `Two colors are called “${name}”. Give each its own name.`;
  }
  return null;
}

/** The `palette` attribute. Until refused names are mended it has the fills alone, and nothing is published. */
export function paletteText(design: Design): string {
  const [used, hasNames] = [colorsIn(design), !namesRefusal(design)];
  const entries = Array.from({ length: MAX_COLORS }, (_, color) => {
    const { name = '', fill = '' } = (used.includes(color) && design.palette[color]) || {};
    return { name: hasNames ? name.trim() : '', fill };
  });
  return formatPalette(entries);
}

/** A handout must have the letters that its readers will meet in the game. */
export function lookOf(design: Design, lang = design.lang): Look {
  const palette = readPalette(paletteText(design));
  return {
    symbols: design.symbols,
    paints: paintsWith(design.palette),
    t: translatorFor(lang, palette),
  };
}

export function withEntry(palette: Palette, color: number, changes: Palette[number]): Palette {
  return Array.from({ length: MAX_COLORS }, (_, id) => ({
    ...palette[id],
    ...(id === color && changes),
  }));
}

function isReadAsName(name: string): boolean {
  try {
    return readPalette(name)[0].name !== undefined;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return false;
  }
}
