import { html, type TemplateResult } from 'lit';
import { paletteOf } from '../engine/board.js';
import { regionColorOf } from '../engine/game.js';
import { spanOf } from './board.js';
import type { Model } from './model.js';

/** Five buttons of 44px are what fits the narrowest widget. */
const MOST_PER_ROW = 5;
/** Up to this many a side, tiles have room for letters, and never show shapes. */
const ALWAYS_LETTERED = 8;

export function palette(model: Model): TemplateResult {
  const colors = paletteOf(model.game.puzzle.board);
  const columns = colors.length > MOST_PER_ROW ? Math.ceil(colors.length / 2) : colors.length;
  const nameLength = Math.max(...colors.map((color) => model.t.color(color).length));
  return html`
    <div
      class="palette"
      part="palette"
      role="toolbar"
      aria-label=${model.t('palette')}
      aria-describedby="keys"
      .style="--columns:${columns};--name-length:${nameLength}"
    >
      ${colors.map((color, index) => swatch(model, color, index))}
    </div>
  `;
}

function swatch(model: Model, color: number, index: number): TemplateResult {
  const { t, on, game, cursor, hint, isWaiting } = model;
  const isCurrent = color === regionColorOf(game);
  const isHinted = color === hint?.moves[0];
  const shape = spanOf(game.puzzle.board) > ALWAYS_LETTERED ? html`<i></i>` : '';
  return html`
    <button
      class="swatch"
      part="swatch"
      id="color-${color}"
      data-color=${color}
      tabindex=${color === cursor ? 0 : -1}
      aria-current=${isCurrent}
      aria-disabled=${isCurrent || isWaiting || game.status !== 'playing'}
      @click=${() => on.pick(color)}
      @focus=${() => on.point(color)}
    >
      <span class="painted">
        <kbd aria-hidden="true" .textContent=${(index + 1) % 10}></kbd>
        <b aria-hidden="true"><span .textContent=${t.letter(color)}></span>${shape}</b>
        <small .textContent=${t.color(color)}></small>
      </span>
      ${isHinted ? html`<small class="hint" role="img" aria-label=${t('hint')}>★</small>` : ''}
    </button>
  `;
}
