import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { afterDrawing } from './after-drawing.js';
import { KEY_ZONES } from './key-zone.js';
import type { Model } from './model.js';
import { paragraph } from './paragraph.js';
import type { Translator } from './text/translator.js';

/** More moves than this may not fit the narrowest widget. */
const ALWAYS_FITS = 8;
/** Room for a few moves before the one that is scrolled to, in pixels. */
const LEAD_IN = 60;

export function history({ t, game, losingMove }: Model): TemplateResult {
  const { mode, limit } = game.puzzle;
  const chips = game.history.map((color, index) =>
    index === losingMove
      ? chip(t, color, 'marked', t('losingMove'))
      : chip(t, color, mode === 'challenge' && index >= limit ? 'over' : ''),
  );

  // A row that scrolls has to be a tab stop, or a keyboard could not scroll it.
  const scrolls = chips.length > ALWAYS_FITS;
  const showLosingOrNewest = (row: Element): void => {
    const shown = scrolls && row.querySelectorAll('li')[losingMove ?? chips.length - 1];
    if (shown) row.scrollLeft = shown.offsetLeft - LEAD_IN;
  };

  return html`
    <div
      class="history"
      part="history"
      role="group"
      aria-label=${t('history')}
      tabindex=${scrolls ? 0 : -1}
      data-keys=${ifDefined(scrolls ? KEY_ZONES.scroller : undefined)}
      ${afterDrawing([game.history, losingMove], showLosingOrNewest)}
    >
      ${chips.length ? chipList(chips) : paragraph(t('noMoves'))}
    </div>
  `;
}

export function chipList(chips: readonly TemplateResult[]): TemplateResult {
  return html`<ol role="list">
    ${chips}
  </ol>`;
}

/** One move, as its letter. */
export function chip(t: Translator, color: number, kind: string, note?: string): TemplateResult {
  const label = note ? `${t.color(color)}, ${note}` : t.color(color);
  return html`
    <li class=${kind} data-color=${color}>
      <span class="painted" role="img" aria-label=${label} .textContent=${t.letter(color)}></span>
    </li>
  `;
}
