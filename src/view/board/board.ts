import { html, nothing, type TemplateResult } from 'lit';
import { toRows, type Board } from '../../engine/rules/board.js';
import type { Position } from '../../engine/rules/flood.js';
import { hasLips, insetOf, spanOf } from './region-path.js';
import type { Translator } from '../text/translator.js';
import { water, type Wave } from './water.js';

/** On a larger board the region's symbols are one pattern, so that a move need not restyle them all. */
const WIDEST_WITH_OWN_SYMBOLS = 20;

export interface BoardOptions {
  readonly label: string;
  readonly onPick?: (color: number) => void;
  readonly wave?: Wave;
  readonly highlight?: ReadonlySet<number>;
  /** Decoration that covers the tiles. */
  readonly overlay?: unknown;
}

export function board(
  t: Translator,
  position: Position,
  { label, onPick, wave, highlight, overlay }: BoardOptions,
): TemplateResult {
  const { width, height, tiles } = position;
  const span = spanOf(position);
  const region = new Set(position.region);
  // Only the first tile names the region's color. If a move renamed every flooded tile, Orca would
  // drop its message in the flood of changes.
  const values = { color: t.color(tiles[0]) };
  const originName = t('inRegion', values);
  const regionName = t('flooded', values);

  const isPatterned = span > WIDEST_WITH_OWN_SYMBOLS;

  // A tile's text is its name, for screen readers. The styles draw its letter or shape instead.
  const cells = tiles.map((color, tile) => {
    const isWet = region.has(tile);
    const isPointedAt = highlight?.has(tile);
    const name = tile === 0 ? originName : isWet ? regionName : t.color(color);
    const hasSymbol = !(isWet && isPatterned);
    return html`
      <div
        part="tile${isWet ? ' region' : ''}${isPointedAt ? ' highlight' : ''}"
        role="cell"
        class="tile ${isWet ? 'wet' : 'dry'}${isPointedAt ? ' pointed-at' : ''}"
        data-color=${hasSymbol ? color : nothing}
        data-letter=${hasSymbol ? t.letter(color) : nothing}
        .textContent=${isPointedAt ? t('highlighted', { tile: name }) : name}
      ></div>
    `;
  });

  const onClick = (click: MouseEvent): void => {
    const tile = (click.target as Element).closest<HTMLElement>('.tile');
    if (tile) onPick?.(Number(tile.dataset.color ?? tiles[0]));
  };

  return html`
    <div class="square" .style="--columns:${width};--rows:${height};--inset:${insetOf(position)}">
      <div class="measure">
        <div class="board ${hasLips(position) ? 'with-lips' : ''}" part="board">
          ${water(position, { wave, letter: isPatterned ? t.letter(tiles[0]) : undefined })}
          <div class="rows" role="table" aria-label=${label} @click=${onClick}>
            ${toRows(cells, width).map((row) => html`<div class="row" role="row">${row}</div>`)}
          </div>
          ${overlay}
        </div>
      </div>
    </div>
  `;
}

/** Holds the place of a board of this shape, which is still being generated. */
export function emptyFrame({ width, height }: Board): TemplateResult {
  return html`
    <div class="square" .style="--columns:${width};--rows:${height};--inset:0">
      <div class="measure"><div class="empty-frame" part="board"></div></div>
    </div>
  `;
}
