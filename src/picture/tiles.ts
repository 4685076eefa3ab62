import { CORNER_RADIUS } from '../view/board/region-path.js';
import { DARK, type Paint } from '../view/colors.js';
import { SHAPES } from '../view/shapes.js';
import type { Symbols } from '../engine/settings/presentation.js';
import type { Translator } from '../view/text/translator.js';
import { blend, escaped, tag } from './markup.js';

/** From one tile to the next, in a drawing's units. */
export const PITCH = 100;

const RADIUS = CORNER_RADIUS * PITCH;
const LIP_HEIGHT = 5;
/** From a capital's middle to its foot, as a share of the font's size. */
const HALF_CAPITAL = 0.36;

/** How the colors are drawn and called. */
export interface Look {
  readonly symbols: Symbols;
  readonly paints: readonly Paint[];
  readonly t: Translator;
}

/** A tile or a move, by its middle. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly color: number;
  /** A flooded tile has a smaller symbol. */
  readonly isWet?: boolean;
}

/** For each color, one path of small squares. A thick stroke with round joins makes them tiles. */
export function squares(
  spots: readonly Spot[],
  { paints }: Look,
  side: number,
  hasLips = false,
): string {
  const half = Math.round(side / 2 - RADIUS);
  const [width, height] = [2 * half, 2 * half - (hasLips ? LIP_HEIGHT : 0)];
  const paths = byColor(spots).flatMap(([color, own]) => {
    const [fill, , lip] = paints[color];
    const feet = own.map(({ x, y }) => `M${x - half} ${y + half}h${width}`);
    const faces = own.map(({ x, y }) => `M${x - half} ${y - half}h${width}v${height}h${-width}z`);
    return [
      hasLips ? tag('path', { stroke: blend(fill, lip), d: feet.join('') }) : '',
      tag('path', { fill, stroke: fill, d: faces.join('') }),
    ];
  });
  return paths.length ? tag('g', { 'stroke-width': 2 * RADIUS }, ...paths) : '';
}

/** Round tiles, in rings of white between two dark lines, which show on every color. */
export function ringed(spots: readonly Spot[], look: Look, width: number, line: number): string {
  if (spots.length === 0) return '';
  // A line of no length, with round ends, is a disc.
  const discs = (own: readonly Spot[], stroke: string, lines: number): string => {
    const d = own.map(({ x, y }) => `M${x} ${y}h0`).join('');
    return tag('path', { stroke, 'stroke-width': Math.round(width - 2 * lines * line), d });
  };
  return [
    discs(spots, DARK, 0),
    discs(spots, '#fff', 1),
    discs(spots, DARK, 3),
    ...byColor(spots).map(([color, own]) => discs(own, look.paints[color][0], 4)),
  ].join('');
}

/** Each spot's letter or shape. A shape needs its `shapeDefinitions` in the same page. */
export function symbols(spots: readonly Spot[], look: Look, size: number): string {
  const layers = groupBy(spots, ({ color }) => look.paints[color][1]).flatMap(([ink, inked]) =>
    groupBy(inked, ({ isWet }) => Math.round(isWet ? size * 0.7 : size)).map(([size, own]) =>
      look.symbols === 'letters' ? letters(own, look.t, ink, size) : shapes(own, ink, size),
    ),
  );
  return layers.join('');
}

function letters(spots: readonly Spot[], t: Translator, ink: string, size: number): string {
  const drop = Math.round(size * HALF_CAPITAL);
  const texts = spots.map(({ x, y, color }) =>
    tag('text', { x, y: y + drop }, escaped(t.letter(color))),
  );
  return tag('g', { fill: ink !== DARK && ink, 'font-size': size }, ...texts);
}

function shapes(spots: readonly Spot[], ink: string, size: number): string {
  const scale = size / 100;
  const corner = (middle: number): number => Math.round(middle / scale - 50);
  const uses = spots.map(({ x, y, color }) =>
    tag('use', { href: `#${shapeId(color)}`, x: corner(x), y: corner(y) }),
  );
  return tag('g', { fill: ink !== DARK && ink, transform: `scale(${scale})` }, ...uses);
}

/** An id always stands for the same thing, so pictures can share a page. */
const shapeId = (color: number): string => `fi${color}`;

export function shapeDefinitions(colors: readonly number[], { symbols }: Look): string {
  const polygons = colors.map((color) =>
    tag('polygon', { id: shapeId(color), points: SHAPES[color].join(' ') }),
  );
  return symbols === 'shapes' ? tag('defs', {}, ...polygons) : '';
}

/** What every drawing inherits from its `<svg>`. */
export const DEFAULTS = {
  fill: DARK,
  'font-family': 'system-ui,sans-serif',
  'font-weight': 800,
  'text-anchor': 'middle',
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};

function byColor(spots: readonly Spot[]): [color: number, spots: Spot[]][] {
  return groupBy(spots, ({ color }) => color);
}

function groupBy<Key>(spots: readonly Spot[], keyOf: (spot: Spot) => Key): [Key, Spot[]][] {
  const keys = [...new Set(spots.map(keyOf))];
  return keys.map((key) => [key, spots.filter((spot) => keyOf(spot) === key)]);
}
