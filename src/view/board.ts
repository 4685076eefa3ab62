import { html, type TemplateResult } from 'lit/html.js';
import { toRows } from '../engine/board.js';
import type { Position } from '../engine/flood.js';
import { outlinePath } from './outline.js';
import type { Translator } from './text/translator.js';

/** How long the flood takes to reach the far corner, before the last tile's own fade. */
const SPREAD_MS = 170;

export function board(
  t: Translator,
  position: Position,
  label: string,
  onPick?: (color: number) => void,
): TemplateResult {
  const { width, height, tiles } = position;
  const region = new Set(position.region);
  const regionLabel = t('inRegion', { color: t.color(tiles[0]) });
  const delayPerTile = SPREAD_MS / (width + height - 2);

  const cells = tiles.map((color, tile) => {
    const distance = (tile % width) + Math.floor(tile / width);
    return html`
      <div
        part="tile"
        role="cell"
        class=${region.has(tile) ? 'tile painted region' : 'tile painted'}
        data-color=${color}
        .style=${`transition-delay:${Math.round(distance * delayPerTile)}ms`}
      >
        <span role="img" aria-label=${region.has(tile) ? regionLabel : t.color(color)}>
          ${t.letter(color)}
        </span>
      </div>
    `;
  });

  const onClick = ({ target }: MouseEvent): void => {
    const tile = (target as Element).closest<HTMLElement>('.tile');
    if (tile) onPick?.(Number(tile.dataset.color));
  };

  return html`
    <div class="board" part="board">
      <div role="table" aria-label=${label} @click=${onClick}>
        ${toRows(cells, width).map((row) => html`<div role="row">${row}</div>`)}
      </div>
      <svg aria-hidden="true" viewBox="0 0 ${width} ${height}" preserveAspectRatio="none">
        <path class="corner" d="M0 0h.34L0 .34z"></path>
        <path class="outline" d=${outlinePath(position)}></path>
      </svg>
    </div>
  `;
}
