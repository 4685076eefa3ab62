import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../../engine/rules/board.js';
import type { Position } from '../../engine/rules/flood.js';
import { hasLips, insetOf, spanOf } from './region-path.js';
import type { Translator } from '../text/translator.js';
import { finder, symbolLayer } from './layers.js';
import { tileRows, type Tile } from './tiles.js';
import { water, type Wave } from './water.js';

/** On a larger board the symbols are patterns, and not each tile's own. */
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
  const isPatterned = spanOf(position) > WIDEST_WITH_OWN_SYMBOLS;

  const onClick = (click: MouseEvent): void => {
    const tile = (click.target as Element).closest<HTMLElement>('.tile');
    if (tile) onPick?.(Number(tile.dataset.color ?? tiles[0]));
  };

  return html`
    <div class="square" .style="--columns:${width};--rows:${height};--inset:${insetOf(position)}">
      <div class="measure">
        <div
          class="board ${hasLips(position) ? 'with-lips' : ''} ${isPatterned ? '' : 'unpatterned'}"
          part="board"
        >
          ${water(position, { wave, letter: isPatterned ? t.letter(tiles[0]) : undefined })}
          <div class="rows" role="table" aria-label=${label} @click=${onClick}>
            ${tileRows(tilesOf(t, position, isPatterned, highlight), width)}
          </div>
          ${isPatterned ? symbolLayer(t, position) : nothing}
          ${highlight?.size && !hasLips(position) ? finder(position, highlight) : nothing}
          ${overlay}
        </div>
      </div>
    </div>
  `;
}

function tilesOf(
  t: Translator,
  { tiles, region }: Position,
  isPatterned: boolean,
  highlight: ReadonlySet<number> = new Set(),
): Tile[] {
  const tileOf = (name: string, color: number, isWet: boolean): Tile => {
    return {
      name,
      attributes: {
        part: isWet ? 'tile region' : 'tile',
        class: isWet ? 'tile wet' : 'tile dry',
        'data-color': isWet && isPatterned ? undefined : String(color),
        'data-letter': isPatterned ? undefined : t.letter(color),
      },
    };
  };
  const pointedAt = ({ name, attributes }: Tile): Tile => ({
    name: t('highlighted', { tile: name }),
    attributes: {
      ...attributes,
      part: `${attributes.part} highlight`,
      class: `${attributes.class} pointed-at`,
    },
  });

  const dry = t.labels.names.map((name, color) => tileOf(name, color, false));
  const drawn = tiles.map((color) => dry[color]);
  // Only the first tile names the region's color. If a move renamed every flooded tile, Orca would
  // drop its message in the flood of changes.
  const values = { color: t.color(tiles[0]) };
  const wet = tileOf(t('flooded', values), tiles[0], true);
  for (const tile of region) drawn[tile] = wet;
  drawn[0] = tileOf(t('inRegion', values), tiles[0], true);
  for (const tile of highlight) drawn[tile] = pointedAt(drawn[tile]);
  return drawn;
}

/** Holds the place of a board of this shape, which is still being generated. */
export function emptyFrame({ width, height }: Board): TemplateResult {
  return html`
    <div class="square" .style="--columns:${width};--rows:${height};--inset:0">
      <div class="measure"><div class="empty-frame" part="board"></div></div>
    </div>
  `;
}
