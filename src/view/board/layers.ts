import { html, svg, type TemplateResult } from 'lit';
import { paletteOf } from '../../engine/rules/board.js';
import type { Position } from '../../engine/rules/flood.js';
import { SHAPES } from '../shapes.js';
import { viewBoxOf } from './region-path.js';

/**
 * The shapes of a large board's dry tiles, as one patterned path for each color. A clip on each of
 * a thousand tiles would be most of the cost of a paint.
 */
export function shapeLayer(position: Position): TemplateResult {
  const region = new Set(position.region);
  const paths = SHAPES.map(() => '');
  for (const [tile, color] of position.tiles.entries()) {
    if (!region.has(tile)) paths[color] += squareOf(position, tile);
  }
  const layers = paletteOf(position).map(
    (color) => svg`
      <pattern id="shapes-${color}" data-color=${color} patternUnits="userSpaceOnUse" width="1" height="1" viewBox="-50 -50 200 200">
        <polygon class="pattern-shape" points=${SHAPES[color].join(' ')} />
      </pattern>
      <path fill="url(#shapes-${color})" d=${paths[color]} />
    `,
  );
  return html`<svg class="shape-layer" aria-hidden="true" viewBox=${viewBoxOf(position)}>
    ${layers}
  </svg>`;
}

/** Shades all but the tiles that are pointed at, where a ring round one would be too small to find. */
export function spotlight(position: Position, highlight: ReadonlySet<number>): TemplateResult {
  const { width, height } = position;
  const holes = [...highlight].map((tile) => squareOf(position, tile)).join('');
  return html`
    <svg class="spotlight" aria-hidden="true" viewBox=${viewBoxOf(position)}>
      <path d="M0 0H${width}V${height}H0z${holes}" />
    </svg>
  `;
}

function squareOf({ width }: Position, tile: number): string {
  return `M${tile % width} ${Math.floor(tile / width)}h1v1h-1z`;
}
