import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { LowLimit } from '../engine/settings/limit.js';
import { KEY_ZONES } from './key-zone.js';
import type { Overstep, Refusal } from './model.js';
import { liveIf, repeatMark, spokenPart } from './spoken.js';
import type { Translator } from './text/translator.js';

interface RootModel {
  readonly error?: Refusal;
  readonly isUsed: boolean;
  readonly overstep: Overstep | null;
}

/**
 * All that the element draws: a game, a figure or an error. An error that comes later is spoken
 * only if its live region was there before it.
 */
export function root(
  t: Translator,
  content: unknown,
  { error, isUsed, overstep }: RootModel,
): TemplateResult {
  return html`
    ${content}
    <div class="news" aria-live=${liveIf(isUsed)}>
      ${error ? errorView(t, error) : nothing} ${overstep ? overstepView(t, overstep) : nothing}
    </div>
  `;
}

/** What followed a tag that was never closed. */
export function restOfPage(): TemplateResult {
  return html`<slot data-keys=${KEY_ZONES.host}></slot>`;
}

function overstepView(t: Translator, overstep: Overstep): unknown {
  const text = t(overstep.about) + repeatMark(overstep);
  return keyed(overstep, html`<span class="spoken" lang=${t.locale} .textContent=${text}></span>`);
}

function errorView(t: Translator, { message, lowLimit, isFigure }: Refusal): TemplateResult {
  // Most causes are for the author, who wrote the attributes in English.
  const [lang, cause] = lowLimit ? [t.locale, describeLowLimit(t, lowLimit)] : ['en', message];
  return html`
    <div class="sizer ${isFigure ? 'figure' : ''}">
      <p class="frame error" part="status" tabindex="-1">
        <b role="none" lang=${t.locale} .textContent="${t('broken')} "></b>${spokenPart(' ')}
        <span role="none" lang=${lang} .textContent=${cause}></span>
      </p>
    </div>
  `;
}

function describeLowLimit(t: Translator, { limit, fewest, isExact }: LowLimit): string {
  return t(isExact ? 'lowLimit' : 'lowLimitAtLeast', { limit, count: fewest });
}
