import { html, type TemplateResult } from 'lit';
import { toRows } from '../engine/board.js';
import type { Position } from '../engine/flood.js';
import { insetOf, spanOf } from './region-path.js';
import type { Translator } from './text/translator.js';
import { water, type Wave } from './water.js';

/** Smaller tiles lie flat. */
const WIDEST_WITH_LIPS = 10;

export interface BoardOptions {
  readonly label: string;
  readonly onPick?: (color: number, click: MouseEvent) => void;
  readonly wave?: Wave;
  /** Decoration that covers the tiles. */
  readonly overlay?: unknown;
}

export function board(
  t: Translator,
  position: Position,
  { label, onPick, wave, overlay }: BoardOptions,
): TemplateResult {
  const { width, height, tiles } = position;
  const span = spanOf(position);
  const region = new Set(position.region);
  const regionName = t('inRegion', { color: t.color(tiles[0]) });

  // A tile's text is its name, for screen readers. The styles draw its letter or shape instead.
  const cells = tiles.map(
    (color, tile) => html`
      <div
        part=${region.has(tile) ? 'tile region' : 'tile'}
        role="cell"
        class=${region.has(tile) ? 'tile wet' : 'tile dry'}
        data-color=${color}
        data-letter=${t.letter(color)}
        .textContent=${region.has(tile) ? regionName : t.color(color)}
      ></div>
    `,
  );

  const onClick = (click: MouseEvent): void => {
    const tile = (click.target as Element).closest<HTMLElement>('.tile');
    if (tile) onPick?.(Number(tile.dataset.color), click);
  };

  return html`
    <div class="square" .style="--columns:${width};--rows:${height};--inset:${insetOf(position)}">
      <div class="measure">
        <div class="board ${span <= WIDEST_WITH_LIPS ? 'with-lips' : ''}" part="board">
          ${water(position, wave)}
          <div class="rows" role="table" aria-label=${label} @click=${onClick}>
            ${toRows(cells, width).map((row) => html`<div class="row" role="row">${row}</div>`)}
          </div>
          ${overlay}
        </div>
      </div>
    </div>
  `;
}
