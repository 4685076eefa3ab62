import { html, svg, type TemplateResult } from 'lit';
import { toRows, type Board } from '../engine/board.js';
import type { Position } from '../engine/flood.js';
import { outlinePath } from './outline.js';
import type { Translator } from './text/translator.js';

/** A board is drawn within a square, whose side holds this many tiles. */
export function spanOf({ width, height }: Board): number {
  return Math.max(width, height);
}

export function board(
  t: Translator,
  position: Position,
  label: string,
  onPick?: (color: number) => void,
  overlay?: unknown,
): TemplateResult {
  const { width, height, tiles } = position;
  const region = new Set(position.region);
  const regionLabel = t('inRegion', { color: t.color(tiles[0]) });

  const cells = tiles.map(
    (color, tile) => html`
      <div
        part="tile"
        role="cell"
        class=${region.has(tile) ? 'tile painted region' : 'tile painted'}
        data-color=${color}
      >
        <span
          role="img"
          aria-label=${region.has(tile) ? regionLabel : t.color(color)}
          .textContent=${t.letter(color)}
        ></span>
      </div>
    `,
  );

  const onClick = ({ target }: MouseEvent): void => {
    const tile = (target as Element).closest<HTMLElement>('.tile');
    if (tile) onPick?.(Number(tile.dataset.color));
  };

  return html`
    <div class="measure" .style="--columns:${width}">
      <div class="board" part="board">
        <div role="table" aria-label=${label} @click=${onClick}>
          ${toRows(cells, width).map((row) => html`<div role="row">${row}</div>`)}
        </div>
        <svg aria-hidden="true" viewBox="0 0 ${width} ${height}">
          ${overlay}
          <path d="M0 0h.3L0 .3z" />
          <path class="outline" d=${outlinePath(position)} />
        </svg>
      </div>
    </div>
  `;
}

/**
 * The region as it was before a move. It is wiped away from the corner, and the new color shows
 * behind it. One shape animates far faster than a thousand tiles would.
 */
export function wave({ width, tiles, region }: Position): TemplateResult {
  const path = region.map((tile) => `M${tile % width} ${Math.floor(tile / width)}h1v1h-1z`);
  return svg`<path class="wave" data-color=${tiles[0]} d=${path.join('')} />`;
}
