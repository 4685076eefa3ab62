import { html, noChange, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { IconName } from '../../shared/icons.js';
import type { SolvedPuzzle } from '../design.js';
import type { Editor } from '../editor.js';
import { movesText } from '../measure.js';
import { actionButton, problem, valueOf } from './fields.js';

const MOST_NUMBERED = 14;
const MOST_SLOTS = 40;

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

  const stepButton = (label: string, icon: IconName, moves: number): TemplateResult => {
    const isDisabled = isPractice || slack + moves < 0;
    const step = (): void => {
      if (!isDisabled) editor.type('Extra moves', String(editor.puzzle.slack + moves));
    };
    return actionButton(label, step, { icon, look: 'icon-only', isDisabled });
  };

  return html`
    <div class="extra-moves">
      <label for="extra-moves">Extra moves</label>
      <div class="stepper">
        ${stepButton('One move fewer', 'minus', -1)}
        <input
          id="extra-moves"
          inputmode="numeric"
          aria-invalid=${draft !== undefined}
          ?disabled=${isPractice}
          .value=${isTyping ? noChange : live(draft ?? inForce)}
          @input=${onInput}
          @blur=${onBlur}
        />
        ${stepButton('One move more', 'plus', 1)}
      </div>
      ${track(editor, editor.solve(editor.puzzle))} ${problem(editor, 'rules')}
      <p class="outcome" aria-live="polite" .textContent=${outcome(editor)}></p>
    </div>
  `;
}

/** The limit as the game shows it, with the extra moves dashed. */
function track({ design, puzzle }: Editor, solved: SolvedPuzzle | null): TemplateResult {
  const limit =
    design.mode === 'challenge' && solved && solved.limit <= MOST_SLOTS ? solved.limit : 0;
  const slots = Array.from(
    { length: limit },
    (_, move) =>
      html`<i class=${move < limit - puzzle.slack ? '' : 'extra'}
        >${limit <= MOST_NUMBERED ? move + 1 : ''}</i
      >`,
  );
  return html`<div class="track" aria-hidden="true">${slots}</div>`;
}

function outcome(editor: Editor): string {
  const { puzzle, design } = editor;
  if (design.mode === 'practice') return 'Practice has no limit.';
  if (puzzle.pastedLimit)
    return `Left empty, this keeps the pasted limit of ${puzzle.pastedLimit}.`;
  const limit = editor.solve(puzzle)?.limit;
  return limit ? `Readers get ${movesText(limit)} on this board.` : '';
}
