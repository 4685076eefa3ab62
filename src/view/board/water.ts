import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Position } from '../../engine/rules/flood.js';
import { insetOf, regionPath, sourcePath, spanOf, viewBoxOf } from './region-path.js';
import { symbolPattern } from './symbol-pattern.js';

/** The position before the last move, and something that is new with each move. */
export interface Wave {
  readonly before: Position;
  readonly key: unknown;
}

export interface WaterOptions {
  readonly wave?: Wave;
  /** The region's letter, where its tiles do not show their own. */
  readonly letter?: string;
}

/** The region as one flat shape, under its tiles. */
export function water(position: Position, { wave, letter }: WaterOptions): TemplateResult {
  const [color] = position.tiles;
  const region = shapeOf(position);
  // The boards in one root are of one size, so a color's fills serve them all.
  return html`
    <svg class="water" aria-hidden="true" viewBox=${viewBoxOf(position)} data-color=${color}>
      ${ripples(position)} ${region('surface')}
      ${wave ? keyed(wave.key, oldWater(wave.before)) : nothing}
      ${letter === undefined ? nothing : [symbolPattern(`symbols-${color}`, color, letter, 250), region('', `url(#symbols-${color})`)]}
      <path class="source" d=${sourcePath(insetOf(position))} />
      ${region('outline', `url(#ripples-${color})`)}
    </svg>
  `;
}

/** Draws the region twice, with round corners and with square ones. Only the styles know which to show. */
function shapeOf(position: Position): (name: string, fill?: string) => TemplateResult {
  const [rounded, squared] = [regionPath(position), regionPath(position, 0)];
  return (name, fill) => svg`
    <path class="${name} rounded" fill=${fill ?? nothing} d=${rounded} />
    <path class="${name} squared" fill=${fill ?? nothing} d=${squared} />
  `;
}

/**
 * The region as it was before the move. It is wiped away from the corner, and the new color shows
 * behind it. One shape animates far faster than a thousand tiles would.
 */
function oldWater(before: Position): TemplateResult {
  return svg`<path class="wave" data-color=${before.tiles[0]} d=${regionPath(before)} />`;
}

function ripples(position: Position): TemplateResult {
  return svg`
    <radialGradient id="ripples-${position.tiles[0]}" gradientUnits="userSpaceOnUse" spreadMethod="repeat"
      cx="0" cy="0" r=${spanOf(position) / 2.7}>
      <stop offset="0.5" stop-opacity="0" />
      <stop offset="0.5" class="ripple" />
    </radialGradient>
  `;
}
