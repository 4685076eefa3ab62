import { html, nothing, type TemplateResult } from 'lit';
import { hasDrawnPuzzle, isDailyDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { learnerField } from '../../worksheet/learner-field.js';
import { printWorksheet } from '../../worksheet/print.js';
import { outputButton } from '../output-controls.js';
import { titleField } from '../settings.js';

export function paperRoute(editor: Editor): TemplateResult {
  const { design } = editor;
  return html`
    <ol class="steps">
      <li class="titled">
        ${titleField(editor)} ${hasDrawnPuzzle(design) ? learnerChoice(editor) : nothing}
      </li>
      <li>
        <p><b>Print it</b> on A4 or Letter, or save it as a PDF. Black and white is enough.</p>
        ${outputButton(editor, 'Print the worksheet', printWorksheet)}
        <p class="help">
          Each board has boxes for its moves.
          ${isDailyDesign(design) ? 'A daily puzzle prints today’s board.' : nothing}
          ${design.mode === 'practice' ? 'On paper, practice has a limit: the shortest known route.' : nothing}
        </p>
      </li>
      <li>
        <p><b>Keep the key,</b> and hand out the rest.</p>
        <p class="help">The key comes last, on a page of its own, so print on one side only.</p>
      </li>
    </ol>
  `;
}

function learnerChoice(editor: Editor): TemplateResult {
  return html`
    <p class="help">
      For one learner’s own boards, type their ID exactly, capitals too. In Moodle it is the
      username.
    </p>
    ${learnerField(editor)}
  `;
}
