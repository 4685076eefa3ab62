import { html, type TemplateResult } from 'lit';
import { copyText } from '../../clipboard.js';
import type { SolvedDesign } from '../design.js';
import type { Editor } from '../editor.js';

// A tap can change a field and press a button before the page is drawn again. So each control
// makes its output when it is pressed, from the design as it then stands.

/** How long the answer to a press of Copy stays up. */
const NEWS_MS = 4000;

export function onceSolved(editor: Editor, use: (solved: SolvedDesign) => unknown): () => void {
  return () => {
    if (editor.solved) use(editor.solved);
  };
}

export function copyable(
  editor: Editor,
  name: string,
  textOf: (solved: SolvedDesign) => string,
): TemplateResult {
  const copy = async ({ target }: MouseEvent): Promise<void> => {
    if (!editor.solved) return;
    const news = (target as Element).nextElementSibling!;
    news.textContent = await copyText(textOf(editor.solved));
    setTimeout(() => (news.textContent = ''), NEWS_MS);
  };
  return html`
    <pre data-output=${name}>${textOf(editor.solved!)}</pre>
    <button @click=${copy}>Copy the ${name}</button>
    <span role="status"></span>
  `;
}
