import { html, svg, type TemplateResult } from 'lit';
import { paletteOf } from '../../engine/rules/board.js';
import type { Position } from '../../engine/rules/flood.js';
import type { Translator } from '../text/translator.js';
import { regionPath, viewBoxOf } from './region-path.js';
import { symbolPattern } from './symbol-pattern.js';

/**
 * The symbols of a large board's dry tiles, as one patterned path for each color. A thousand of their
 * own would be most of the cost of a drawing.
 */
export function symbolLayer(t: Translator, position: Position): TemplateResult {
  const region = new Set(position.region);
  const paths = t.labels.names.map(() => '');
  for (const [tile, color] of position.tiles.entries()) {
    if (!region.has(tile)) paths[color] += squareOf(position, tile);
  }
  const layers = paletteOf(position).map(
    (color) => svg`
      ${symbolPattern(`dry-${color}`, color, t.letter(color), 200)}
      <path fill="url(#dry-${color})" d=${paths[color]} />
    `,
  );
  return html`<svg class="symbol-layer" aria-hidden="true" viewBox=${viewBoxOf(position)}>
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
