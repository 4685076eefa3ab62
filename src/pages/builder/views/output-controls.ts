import { html, type TemplateResult } from 'lit';
import { copyText } from '../../clipboard.js';
import type { Release } from '../design.js';
import type { Editor } from '../editor.js';

// A tap can change a field and press a button before the page is drawn again. So each control
// makes its output when it is pressed, from the design as it then stands.

/** How long the answer to a press of Copy stays up. */
const NEWS_MS = 4000;

export function onRelease(editor: Editor, use: (release: Release) => unknown): () => void {
  return () => {
    if (editor.release) use(editor.release);
  };
}

export function copyable(
  editor: Editor,
  name: string,
  textOf: (release: Release) => string,
): TemplateResult {
  const copy = async ({ target }: MouseEvent): Promise<void> => {
    if (!editor.release) return;
    const news = (target as Element).nextElementSibling!;
    news.textContent = await copyText(textOf(editor.release));
    setTimeout(() => (news.textContent = ''), NEWS_MS);
  };
  return html`
    <pre data-output=${name}>${textOf(editor.release!)}</pre>
    <button @click=${copy}>Copy the ${name}</button>
    <span role="status"></span>
  `;
}
