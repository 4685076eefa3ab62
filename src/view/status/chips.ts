import { html, type TemplateResult } from 'lit';
import { sentences } from '../text/sentences.js';
import type { Translator } from '../text/translator.js';

export interface ChipOptions {
  readonly kind?: 'marked' | 'at-limit' | 'over';
  /** What a screen reader says after the move. */
  readonly note?: string;
}

/** One move, as its letter or shape. */
export function chip(
  t: Translator,
  color: number,
  index: number,
  { kind, note }: ChipOptions = {},
): TemplateResult {
  return html`
    <li
      class="chip symbol ${kind}"
      data-color=${color}
      data-letter=${t.letter(color)}
      .textContent=${sentences(t('moved', { count: index + 1, color: t.color(color) }), note)}
    ></li>
  `;
}

/** The role keeps it a list in Safari, which would drop one that has no markers. */
export function chipList(chips: readonly TemplateResult[]): TemplateResult {
  return html`<ol role="list">
    ${chips}
  </ol>`;
}
