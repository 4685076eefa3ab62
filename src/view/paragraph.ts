import { html, type TemplateResult } from 'lit';

/**
 * Like every text in the view, this is bound to `textContent`. A page translator swaps text nodes
 * for its own, and a child binding would go on writing to the node that is gone.
 */
export function paragraph(text: string): TemplateResult {
  return html`<p .textContent=${text}></p>`;
}
