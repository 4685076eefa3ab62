import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../engine/board.js';
import type { Position } from '../engine/flood.js';
import { CORNER_RADIUS, insetOf, regionPath, spanOf } from './region-path.js';

/** The position before the last move, and something that is new with each move. */
export interface Wave {
  readonly before: Position;
  readonly key: unknown;
}

/** A drawing that lies exactly over the tiles has this view box. */
export function viewBoxOf(board: Board): string {
  const inset = insetOf(board);
  return [inset, inset, board.width - 2 * inset, board.height - 2 * inset].join(' ');
}

/** The region as one flat shape, under the letters of its tiles. */
export function water(position: Position, wave?: Wave): TemplateResult {
  const [color] = position.tiles;
  const path = regionPath(position);
  // Boards that share a root are of one size, so the color alone tells their ripples apart.
  const ripples = `ripples-${color}`;
  const surface = svg`
    <g class=${wave ? 'spreading' : ''}>
      <path class="surface" d=${path} />
      <path fill="url(#${ripples})" d=${path} />
    </g>
  `;
  return html`
    <svg class="water" aria-hidden="true" viewBox=${viewBoxOf(position)} data-color=${color}>
      <radialGradient
        id=${ripples}
        gradientUnits="userSpaceOnUse"
        spreadMethod="repeat"
        cx="0"
        cy="0"
        r=${spanOf(position) / 2.7}
      >
        <stop offset="0.5" stop-opacity="0" />
        <stop offset="0.5" class="ripple" />
      </radialGradient>
      ${keyed(wave?.key, [wave ? oldWater(wave.before, path) : nothing, surface])}
      <path class="source" d=${sourcePath(insetOf(position))} />
      <path class="outline" d=${path} />
    </svg>
  `;
}

/** What the new color spreads over. One shape animates far faster than a thousand tiles would. */
function oldWater(before: Position, pathNow: string): TemplateResult {
  return svg`
    <g class="old-water">
      <path class="surface" d=${pathNow} />
      <path class="surface" data-color=${before.tiles[0]} d=${regionPath(before)} />
    </g>
  `;
}

/** Two rings in the corner, where the flood begins. */
function sourcePath(inset: number): string {
  const ring = (radius: number): string =>
    `M${inset + radius} ${inset}a${radius} ${radius} 0 0 1 -${radius} ${radius}`;
  return ring(CORNER_RADIUS + 0.02) + ring(CORNER_RADIUS + 0.13);
}
