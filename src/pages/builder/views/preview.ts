import { html, type TemplateResult } from 'lit';
import { gameIdOf } from '../../../engine/notation/game-id.js';
import type { Editor } from '../editor.js';

export function previewSection(editor: Editor): TemplateResult {
  return html`
    <section>
      <h2>3. Try it</h2>
      ${preview(editor)}
    </section>
  `;
}

function preview({ design, solved, isFlooded, progress }: Editor): TemplateResult {
  const { mode, lang } = design;
  if (isFlooded) return html`<p>A puzzle needs two colors or more.</p>`;
  if (!solved) {
    return html`<progress
      aria-label="Searching for the shortest route"
      value=${progress}
    ></progress>`;
  }
  return html`<flood-it-5x5 board=${gameIdOf(solved)} mode=${mode} lang=${lang}></flood-it-5x5>`;
}
