import { html, type TemplateResult } from 'lit';
import type { Model } from './model.js';
import type { Translator } from './text/translator.js';

/** More moves than this may not fit the narrowest widget. */
const ALWAYS_FITS = 10;

export function history({ t, game, lesson }: Model): TemplateResult {
  const { limit } = game.puzzle;
  const losing = typeof lesson?.review === 'object' ? lesson.review?.index : null;
  const chips = game.history.map((color, index) =>
    index === losing
      ? chip(t, color, 'marked', t('losingMove'))
      : chip(t, color, limit !== null && index >= limit ? 'over' : ''),
  );

  // A row that scrolls has to be a tab stop, or a keyboard could not scroll it.
  return html`
    <div
      class="history"
      part="history"
      role="group"
      aria-label=${t('history')}
      tabindex=${chips.length > ALWAYS_FITS ? 0 : -1}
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
