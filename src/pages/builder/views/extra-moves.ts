import { html, noChange, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../editor.js';
import { movesText } from '../measure.js';
import { problem, valueOf } from './fields.js';

/** From the first key until the field is left, its text is the author's. */
let isTyping = false;

/** It takes effect at each key. A refused value stays in the field, and holds up the downloads. */
export function extraMoves(editor: Editor): TemplateResult {
  const { slack, pastedLimit } = editor.puzzle;
  const isPractice = editor.design.mode === 'practice';
  const draft = editor.drafts.get('Extra moves');
  const inForce = pastedLimit || isPractice ? '' : String(slack);
  const onInput = (event: Event): void => {
    isTyping = true;
    editor.type('Extra moves', valueOf(event));
  };
  const onBlur = (): void => {
    isTyping = false;
    editor.changed();
  };

  return html`
    <div class="row">
      <label>
        Extra moves
        <input
          inputmode="numeric"
          aria-invalid=${draft !== undefined}
          ?disabled=${isPractice}
          .value=${isTyping ? noChange : live(draft ?? inForce)}
          @input=${onInput}
          @blur=${onBlur}
        />
      </label>
      <p class="help">${outcome(editor)}</p>
    </div>
    ${problem(editor, 'rules')}
  `;
}

function outcome(editor: Editor): string {
  const { puzzle, design } = editor;
  if (design.mode === 'practice') return 'Practice has no limit.';
  if (puzzle.pastedLimit)
    return `Left empty, this keeps the pasted limit of ${puzzle.pastedLimit}.`;
  const limit = editor.solve(puzzle)?.limit;
  return limit ? `Readers get ${movesText(limit)} on this board.` : '';
}
