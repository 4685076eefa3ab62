import { html, type TemplateResult } from 'lit';
import type { Notice } from './model.js';

/** Unseen text inside a live region. Chromium would speak a part with a role once more by itself. */
export function spokenPart(text: string): TemplateResult {
  return html`<span class="spoken" role="none" .textContent=${text}></span>`;
}

/** A silent and unseen difference from the notice before, since Orca drops a message that equals the last. */
export function repeatMark({ serial }: Notice): string {
  return serial % 2 ? '\ufeff' : '';
}
