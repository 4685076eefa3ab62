import { html, svg, type TemplateResult } from 'lit';
import { paletteOf, toRows, type Board } from '../../../engine/rules/board.js';
import { SHAPES } from '../../../view/shapes.js';
import type { Look } from '../colors.js';

// Marks and lines carry everything. The tints are light enough to print as pale greys, and to be
// shaded over in pencil. A board is a few long paths, since a set may have ten thousand tiles.

/** A tile's side, in a drawing's units. */
const UNIT = 100;
const SQUARE = `h${UNIT}v${UNIT}h${-UNIT}z`;
const SHAPE_SCALE = 0.56;

/** Each shape as a path, from the top left of its tile. */
const SHAPE_PATHS = SHAPES.map((points) => {
  const placed = points.map((point) =>
    point.map((length) => Math.round(UNIT / 2 + (length - 50) * SHAPE_SCALE)),
  );
  const steps = placed.map(([x, y], at) => {
    const [fromX, fromY] = placed[at - 1] ?? [0, 0];
    return `${x - fromX} ${y - fromY}`;
  });
  return `m${steps.join(' ')}z`;
});

/** Heavy lines part the patches of color, and a heavier one marks the corner where the region starts. */
export function boardDrawing(board: Board, look: Look, tileMm: number): TemplateResult {
  const { width, height, tiles } = board;
  const tints = paletteOf(board).map((color) =>
    tint(
      look.paints[color][0],
      pathOver(board, (own) => own === color && SQUARE),
    ),
  );
  const borders =
    pathOver(board, (color, at) => at % width > 0 && color !== tiles[at - 1] && `v${UNIT}`) +
    pathOver(board, (color, at) => at >= width && color !== tiles[at - width] && `h${UNIT}`);
  const size = `width:${width * tileMm}mm;height:${height * tileMm}mm;--mm:${UNIT / tileMm}px`;

  return html`
    <svg class="drawing" viewBox="0 0 ${width * UNIT} ${height * UNIT}" style=${size}>
      ${tints}
      <path class="hairlines" d=${pathOver(board, () => `m0 ${UNIT}v${-UNIT}h${UNIT}`)} />
      <path class="borders" d=${borders} />
      <rect class="frame" width=${width * UNIT} height=${height * UNIT} />
      <rect class="start" width=${UNIT} height=${UNIT} />
      ${symbolsOn(board, look)}
    </svg>
  `;
}

/** One tile by itself, for the color key and the answers. */
export function tileDrawing(color: number, look: Look): TemplateResult {
  return html`
    <svg class="tile" viewBox="0 0 ${UNIT} ${UNIT}">
      ${tint(look.paints[color][0], `M0 0${SQUARE}`)}
      ${symbolsOn({ width: 1, height: 1, tiles: [color] }, look)}
    </svg>
  `;
}

function tint(fill: string, path: string): TemplateResult {
  return svg`<path class="tint" fill=${fill} d=${path} />`;
}

function symbolsOn(board: Board, { symbols, t }: Look): TemplateResult | TemplateResult[] {
  if (symbols === 'shapes') {
    return svg`<path class="shapes" d=${pathOver(board, (color) => SHAPE_PATHS[color])} />`;
  }
  const middle = (index: number): number => (index + 0.5) * UNIT;
  const columns = Array.from({ length: board.width }, (_, column) => middle(column)).join(' ');
  return toRows(board.tiles, board.width).map(
    (row, at) => svg`<text x=${columns} y=${middle(at)}>${row.map(t.letter).join('')}</text>`,
  );
}

/** One path, of whatever `draw` gives for each tile, starting from that tile's top left. */
function pathOver(board: Board, draw: (color: number, at: number) => string | false): string {
  const parts = board.tiles.map((color, at) => {
    const part = draw(color, at);
    return part
      ? `M${(at % board.width) * UNIT} ${Math.floor(at / board.width) * UNIT}${part}`
      : '';
  });
  return parts.join('');
}
