import { html, nothing, type TemplateResult } from 'lit';
import { spokenPart } from './spoken.js';
import type { Translator } from './text/translator.js';

/**
 * All that the element draws: a game, a figure or an error. An error that comes later is spoken
 * only if its live region was there before it.
 */
export function root(t: Translator, content: unknown, error?: string): TemplateResult {
  return html`
    ${content}
    <div aria-live="polite">${error ? errorView(t, error) : nothing}</div>
  `;
}

/** The cause is for the author, who wrote the attributes in English. */
function errorView(t: Translator, error: string): TemplateResult {
  return html`
    <div class="sizer">
      <p class="frame error" part="status">
        <b role="none" lang=${t.locale} .textContent="${t('broken')} "></b>${spokenPart(' ')}
        <span role="none" lang="en" .textContent=${error}></span>
      </p>
    </div>
  `;
}
