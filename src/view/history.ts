import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { KEY_ZONES } from './key-zones.js';
import type { Model } from './model.js';
import { reveal } from './reveal.js';
import type { Translator } from './text/translator.js';

/** More moves than this may not fit the narrowest widget. */
const ALWAYS_FITS = 10;

export function history({ t, game, losingMove }: Model): TemplateResult {
  const { mode, limit } = game.puzzle;
  const chips = game.history.map((color, index) =>
    index === losingMove
      ? chip(t, color, 'marked', t('losingMove'))
      : chip(t, color, mode === 'challenge' && index >= limit ? 'over' : ''),
  );

  // A row that scrolls has to be a tab stop, or a keyboard could not scroll it.
  const scrolls = chips.length > ALWAYS_FITS;
  return html`
    <div
      class="history"
      part="history"
      role="group"
      aria-label=${t('history')}
      tabindex=${scrolls ? 0 : -1}
      data-keys=${ifDefined(scrolls ? KEY_ZONES.scroller : undefined)}
      ${scrolls ? reveal(game.history, losingMove ?? chips.length - 1) : nothing}
    >
      ${
        chips.length
          ? html`<ol role="list">
              ${chips}
            </ol>`
          : html`<p>${t('noMoves')}</p>`
      }
    </div>
  `;
}

/** One move, as its letter. */
export function chip(t: Translator, color: number, kind: string, note?: string): TemplateResult {
  const label = note ? `${t.color(color)}, ${note}` : t.color(color);
  return html`
    <li class=${kind} data-color=${color}>
      <span class="painted" role="img" aria-label=${label}>${t.letter(color)}</span>
    </li>
  `;
}
