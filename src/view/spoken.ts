import { html, type TemplateResult } from 'lit';
import type { Notice } from './model.js';

/** Unseen text inside a live region. Chromium would speak a part with a role once more by itself. */
export function spokenPart(text: string): TemplateResult {
  return html`<span class="spoken" role="none" .textContent=${text}></span>`;
}

/** For `aria-live`. Chromium reads out each live region that a page loads with, so ours begin as none. */
export function liveIf(isUsed: boolean): 'polite' | 'off' {
  return isUsed ? 'polite' : 'off';
}

/** A silent and unseen difference from the notice before, since Orca drops a message that equals the last. */
export function repeatMark({ serial }: Pick<Notice, 'serial'>): string {
  return serial % 2 ? '\ufeff' : '';
}
