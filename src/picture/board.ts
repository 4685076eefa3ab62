import type { Position } from '../engine/rules/flood.js';
import { hasLips, insetOf, regionPath, sourcePath, spanOf } from '../view/board/region-path.js';
import { DARK } from '../view/colors.js';
import { blend, tag } from './markup.js';
import { PITCH, ringed, squares, symbols, type Look, type Spot } from './tiles.js';

/** The board's longer side in a widget of the usual width, in pixels. Lines and letters are sized for it. */
export const BOARD_SIDE = 392;

/** Tiles of fewer pixels have their rings outside them. */
const SMALL_TILE = 20;

/** A board as the element draws it, from the origin, with a `PITCH` for each tile. */
export function boardDrawing(
  position: Position,
  look: Look,
  highlight: ReadonlySet<number> = new Set(),
): string {
  const { width, tiles } = position;
  const region = new Set(position.region);
  const spots = tiles.map((color, tile): Spot => ({
    x: ((tile % width) + 0.5) * PITCH,
    y: (Math.floor(tile / width) + 0.5) * PITCH,
    color,
    isWet: region.has(tile),
  }));
  const plain = spots.filter(({ isWet }, tile) => !isWet && !highlight.has(tile));
  const marked = spots.filter((_, tile) => highlight.has(tile));

  const pixel = (PITCH * spanOf(position)) / BOARD_SIDE;
  const side = PITCH * (1 - 2 * insetOf(position));
  const line = Math.max(pixel, 0.035 * PITCH);
  const ringWidth = side + (PITCH < SMALL_TILE * pixel ? 8 : 2) * line;
  return [
    squares(plain, look, side, hasLips(position)),
    water(position, look, Math.min(0.03 * PITCH + pixel, 4 * pixel)),
    ringed(marked, look, ringWidth, line),
    symbols(spots, look, Math.min(0.27 * PITCH + 5.5 * pixel, 0.68 * PITCH)),
  ].join('');
}

/** The region as one shape, with ripples, an outline, and two rings where the flood begins. */
function water(position: Position, { paints }: Look, outline: number): string {
  const [fill, ink] = paints[position.tiles[0]];
  // Ripples lead away from the ink, so that they only add to a letter's contrast.
  const ripple = blend(fill, ink === '#fff' ? '#00000016' : '#ffffff3a');
  const span = spanOf(position);
  const id = `fi${span}${fill.slice(1)}${ripple.slice(1)}`;
  const gradient = tag(
    'radialGradient',
    { id, gradientUnits: 'userSpaceOnUse', spreadMethod: 'repeat', cx: 0, cy: 0, r: span / 2.7 },
    ...[fill, ripple].map((color) => tag('stop', { offset: 0.5, 'stop-color': color })),
  );
  return tag(
    'g',
    { transform: `scale(${PITCH})`, 'stroke-width': outline / PITCH },
    gradient,
    tag('path', { fill: `url(#${id})`, stroke: DARK, d: short(regionPath(position)) }),
    tag('path', { fill: 'none', stroke: ink, d: short(sourcePath(insetOf(position))) }),
  );
}

/** To a hundredth of a tile, and with no zero or space that SVG can do without. */
function short(path: string): string {
  return path
    .replace(/\d+\.\d+/g, (length) => String(Math.round(Number(length) * 100) / 100))
    .replace(/\b0\./g, '.')
    .replace(/(?<=\.\d+) \./g, '.');
}
