import { html, nothing, type TemplateResult } from 'lit';
import type { LowLimit } from '../engine/settings/limit.js';
import { KEY_ZONES } from './key-zone.js';
import type { Refusal } from './model.js';
import { liveIf, spokenPart } from './spoken.js';
import type { Translator } from './text/translator.js';

interface RootModel {
  readonly error?: Refusal;
  readonly isUsed: boolean;
}

/**
 * All that the element draws: a game, a figure or an error. An error that comes later is spoken
 * only if its live region was there before it.
 */
export function root(
  t: Translator,
  content: unknown,
  { error, isUsed }: RootModel,
): TemplateResult {
  return html`
    ${content}
    <div aria-live=${liveIf(isUsed)}>${error ? errorView(t, error) : nothing}</div>
  `;
}

/** What followed a tag that was never closed. */
export function restOfPage(): TemplateResult {
  return html`<slot data-keys=${KEY_ZONES.host}></slot>`;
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
