import type { Palette } from '../engine/settings/palette.js';

const LIGHT = '#fff';
export const DARK = '#15182b';

/** Laid over the foot of a tile or a button, to make it stand up. */
const COOL_LIP = '#000a2842';
const WARM_LIP = '#a8300042';

export type Paint = readonly [fill: string, ink: string, lip: string];

/** Each color's fill, the ink of its letter, and its lip, by id. The first four also differ in lightness. */
export const COLORS: readonly Paint[] = [
  ['#2346c8', LIGHT, COOL_LIP],
  ['#ff8a70', DARK, WARM_LIP],
  ['#ffd84d', DARK, WARM_LIP],
  ['#00847b', LIGHT, COOL_LIP],
  ['#ac7cf6', DARK, COOL_LIP],
  ['#9ccf3f', DARK, COOL_LIP],
  ['#fbc2e4', DARK, WARM_LIP],
  ['#22336b', LIGHT, COOL_LIP],
  ['#7d5234', LIGHT, COOL_LIP],
  ['#b4bcc6', DARK, COOL_LIP],
];

/** White and black read equally well on a fill of this luminance. */
export const MIDDLE_LUMINANCE = 0.179;

/** White or black, whichever reads better on a `#rrggbb` fill. */
export function inkOn(fill: string): string {
  const [red, green, blue] = fill
    .match(/\w\w/g)!
    .map((channel) => parseInt(channel, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < MIDDLE_LUMINANCE ? '#fff' : '#000';
}

/** The colors under an author's palette, for what is drawn outside a widget. */
export function paintsWith(palette: Palette): Paint[] {
  return COLORS.map((paint, id) => {
    const fill = palette[id]?.fill;
    return fill ? [fill, inkOn(fill), paint[2]] : paint;
  });
}
