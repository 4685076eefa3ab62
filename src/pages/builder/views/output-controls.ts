import { html, type TemplateResult } from 'lit';
import { copyText } from '../../shared/clipboard.js';
import type { SolvedDesign } from '../design.js';
import type { Editor } from '../editor.js';

// A tap can change a field and press a button before the page is drawn again. So each control
// makes its output when it is pressed, from the design as it then stands.

/** How long the answer to a press of Copy stays up. */
const NEWS_MS = 4000;

export function outputButton(
  editor: Editor,
  label: string,
  use: (design: SolvedDesign) => unknown,
  { isNext = true } = {},
): TemplateResult {
  return html`<button class=${isNext ? 'primary' : ''} @click=${() => editor.publish(use)}>
    ${label}
  </button>`;
}

export function copyable(
  editor: Editor,
  name: string,
  textOf: (design: SolvedDesign) => string,
  { isNext = false } = {},
): TemplateResult {
  const { solved } = editor;
  const copy = ({ target }: MouseEvent): void =>
    editor.publish(async (design) => {
      const news = (target as Element).nextElementSibling!;
      news.textContent = await copyText(textOf(design));
      setTimeout(() => (news.textContent = ''), NEWS_MS);
    });
  return html`
    <div class="copyable">
      <pre tabindex="0" data-output=${name}>${solved ? textOf(solved) : 'Searching…'}</pre>
      <button class=${isNext ? 'primary' : ''} @click=${copy}>Copy the ${name}</button>
      <span class="news" aria-live="polite"></span>
    </div>
  `;
}
