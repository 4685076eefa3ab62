import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_SIDE, MIN_SIDE } from '../../../engine/board.js';
import { readWholeNumber } from '../../../engine/notation/number.js';
import { DIFFICULTIES, isOneColor, readColorCount, readSlack } from '../design.js';
import type { Editor } from '../editor.js';
import { generate, paste, resize, setKind } from '../edits.js';
import { describeMeasure, movesText } from '../measure.js';
import { choiceField, numberField, problem, textField, tickField, valueOf } from './fields.js';
import { painter, painterHelp } from './painter.js';
import { preview } from './preview.js';

// No control here moves when the board changes. One that did would lose the click that changed it.
export function editSection(editor: Editor): TemplateResult {
  return html`
    <section>
      <h2>2. Edit puzzle ${editor.design.selected + 1}</h2>
      <div class="columns">
        <div>${generator(editor)} ${pasteForm(editor)}</div>
        <div>
          ${painter(editor)}
          <p class="verdict" role="status">${verdict(editor)}</p>
          ${painterHelp()} ${editor.design.mode === 'challenge' ? extraMoves(editor) : nothing}
        </div>
        ${preview(editor)}
      </div>
    </section>
  `;
}

function verdict({ puzzle, measurer }: Editor): string {
  if (isOneColor(puzzle))
    return 'The board has one color, so it is already flooded. Paint another.';
  const measure = measurer.of(puzzle.board);
  if (!measure) return 'Searching for the shortest route…';
  return (
    { fixed: '', daily: 'Today: ', drawn: 'A sample: ' }[puzzle.kind] + describeMeasure(measure)
  );
}

function generator(editor: Editor): TemplateResult {
  const { board, kind, colors, difficulty, seed } = editor.puzzle;
  const sideField = (label: string, side: 'width' | 'height'): TemplateResult =>
    numberField(editor, label, board[side], (text) =>
      resize(editor, side, readWholeNumber(label, text, MIN_SIDE, MAX_SIDE)),
    );
  const kindField = (label: string, ticked: 'daily' | 'drawn'): TemplateResult =>
    tickField(label, kind === ticked, (isOn) => setKind(editor, isOn ? ticked : 'fixed'));
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    generate(editor);
  };

  return html`
    <form novalidate @submit=${onSubmit}>
      <div class="row">
        ${sideField('Width', 'width')} ${sideField('Height', 'height')}
        ${numberField(editor, 'Colors', colors, (text) => editor.updatePuzzle({ colors: readColorCount(text) }))}
      </div>
      <div class="row">
        ${choiceField('Difficulty', difficulty, DIFFICULTIES, (difficulty) => editor.attempt('board', () => editor.updatePuzzle({ difficulty })))}
        ${textField('Seed (optional)', seed, (seed) => editor.updatePuzzle({ seed }, 'seed'))}
        <button aria-disabled=${kind !== 'fixed'}>Generate</button>
      </div>
    </form>
    ${kindField('A different board for each learner', 'drawn')}
    ${kindField('A new board every day', 'daily')} ${problem(editor, 'board')}
  `;
}

function pasteForm(editor: Editor): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    paste(editor, (event.target as HTMLFormElement).querySelector('textarea')!.value);
  };
  return html`
    <form class="row" @submit=${onSubmit}>
      <label>
        Rows of digits or letters, or a game ID
        <textarea rows="2" spellcheck="false" placeholder="012/120/201"></textarea>
      </label>
      <button>Use this board</button>
    </form>
    ${problem(editor, 'paste')}
  `;
}

/** It takes effect at each key. On leaving, a refused value gives way to the one in force. */
function extraMoves(editor: Editor): TemplateResult {
  const { puzzle } = editor;
  const limit = editor.solve(puzzle)?.limit;
  const onInput = (event: Event): boolean =>
    editor.attempt('rules', () =>
      editor.updatePuzzle({ slack: readSlack(valueOf(event)) }, 'slack'),
    );
  const isTyping = document.activeElement?.id === 'slack';

  return html`
    <div class="row">
      <label>
        Extra moves
        <input
          id="slack"
          inputmode="numeric"
          .value=${isTyping ? noChange : live(String(puzzle.slack))}
          @input=${onInput}
          @blur=${editor.changed}
        />
      </label>
      <p class="help">${limit ? `Readers get ${movesText(limit)} on this board.` : ''}</p>
    </div>
    ${problem(editor, 'rules')}
  `;
}
