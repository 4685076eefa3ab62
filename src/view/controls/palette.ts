import { html, nothing, type TemplateResult } from 'lit';
import { paletteOf, type Board } from '../../engine/rules/board.js';
import { regionColorOf } from '../../engine/rules/game.js';
import type { Model } from '../model.js';
import { spanOf } from '../board/region-path.js';

/** Five buttons of 44px are what fits the narrowest widget. */
const MOST_PER_ROW = 5;
/** Up to this many a side, tiles have room for letters, and never fall back on shapes. */
const ALWAYS_LETTERED = 8;

export function hasTwoRows(board: Board): boolean {
  return paletteOf(board).length > MOST_PER_ROW;
}

export function palette(model: Model): TemplateResult {
  const { t, game, isUsingKeys } = model;
  const colors = paletteOf(game.puzzle.board);
  const names = colors.map((color) => t.color(color));
  const nameLength = Math.max(...names.map(({ length }) => length));
  const wrappedLength = Math.max(
    nameLength / 2,
    ...names.flatMap((name) => name.split(' ')).map(({ length }) => length),
  );
  return html`
    <div
      class="palette ${isUsingKeys ? 'using-keys' : ''}"
      part="palette"
      role="toolbar"
      aria-label=${t('palette')}
      .style="--colors:${colors.length};--half:${Math.ceil(colors.length / 2)};--name-length:${nameLength};--wrapped-length:${wrappedLength}"
    >
      <div class="swatches">${colors.map((color, index) => swatch(model, color, index))}</div>
    </div>
  `;
}

function swatch(model: Model, color: number, index: number): TemplateResult {
  const { t, on, game, cursor, hint, betterColor, symbols, isWaiting } = model;
  const isCurrent = color === regionColorOf(game);
  const isHinted = color === (hint?.moves[0] ?? betterColor);
  const mayNeedShape = symbols === 'letters' && spanOf(game.puzzle.board) > ALWAYS_LETTERED;
  return html`
    <button
      class="swatch"
      part="swatch"
      id="color-${color}"
      data-color=${color}
      tabindex=${color === cursor ? 0 : -1}
      aria-current=${isCurrent}
      aria-disabled=${isCurrent || isWaiting || model.isDisabled || nothing}
      @click=${() => on.pick(color)}
      @focus=${() => on.point(color)}
    >
      <span class="face">
        <kbd aria-hidden="true" .textContent=${(index + 1) % 10}></kbd>
        <span class="symbols" aria-hidden="true">
          <b class="symbol" data-letter=${t.letter(color)}></b>
          ${mayNeedShape ? html`<i class="symbol as-shape"></i>` : nothing}
        </span>
        <small .textContent=${t.color(color)}></small>
      </span>
      ${isHinted ? html`<small class="hint" role="img" aria-label=${t('hint')}>★</small>` : nothing}
    </button>
  `;
}
