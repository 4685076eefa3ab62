import { html, svg, type TemplateResult } from 'lit';
import { paletteOf } from '../../engine/rules/board.js';
import type { Position } from '../../engine/rules/flood.js';
import { SHAPES } from '../shapes.js';
import { regionPath, viewBoxOf } from './region-path.js';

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

/** A wide frame round the tiles that are pointed at, for where their own rings are too small to find. */
export function finder(position: Position, highlight: ReadonlySet<number>): TemplateResult {
  const { width, tiles } = position;
  const isNear = (tile: number): boolean =>
    [-1, 0, 1].some((across) => {
      const column = (tile % width) + across;
      return (
        column >= 0 &&
        column < width &&
        [-width, 0, width].some((down) => highlight.has(tile + across + down))
      );
    });
  const path = regionPath({ ...position, region: [...tiles.keys()].filter(isNear) }, 0.5);
  return html`
    <svg class="finder own-colors" aria-hidden="true" viewBox=${viewBoxOf(position)}>
      <path d=${path} />
      <path d=${path} />
    </svg>
  `;
}

function squareOf({ width }: Position, tile: number): string {
  return `M${tile % width} ${Math.floor(tile / width)}h1v1h-1z`;
}
