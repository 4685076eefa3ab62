import { html, type TemplateResult } from 'lit';
import type { Editor } from '../../editor.js';
import { make } from '../../edits.js';

export function notForDaily(editor: Editor): TemplateResult {
  return html`
    <p class="caution">
      A daily puzzle cannot be graded, since each learner could meet another board.
      <button class="link" @click=${() => make(editor, 'puzzle')}>Make it a puzzle</button>
    </p>
  `;
}
