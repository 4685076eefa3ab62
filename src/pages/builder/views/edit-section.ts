import { html, type TemplateResult } from 'lit';
import { DIFFICULTIES } from '../design.js';
import type { Editor } from '../editor.js';
import { generate, paste, tick, untick } from '../edits.js';
import { extraMoves } from './extra-moves.js';
import { choiceField, numberField, problem, textField, tickField } from './fields.js';
import { painter, painterHelp } from './painter.js';
import { preview } from './preview.js';
import { playSettings } from './settings.js';
import { verdict } from './verdict.js';

const FOR_ONE_BOARD =
  'Generate makes a board from these. A seed is any word, and always gives the same board.';
const FOR_MANY_BOARDS =
  'Changing the size, colors or difficulty replaces this puzzle’s boards, for everyone.';

// No control here moves when the board changes. One that did would lose the click that changed it.
export function editSection(editor: Editor): TemplateResult {
  return html`
    <section>
      <h2>2. Edit puzzle ${editor.design.selected + 1}</h2>
      <div class="columns">
        <div>${generator(editor)} ${pasteForm(editor)}</div>
        <div>
          ${painter(editor)} ${verdict(editor)} ${painterHelp()} ${extraMoves(editor)}
          ${playSettings(editor)}
        </div>
        ${preview(editor)}
      </div>
    </section>
  `;
}

function generator(editor: Editor): TemplateResult {
  const { kind, difficulty, seed } = editor.puzzle;
  const kindField = (label: string, ticked: 'daily' | 'drawn'): TemplateResult =>
    tickField(label, kind === ticked, (isOn) => (isOn ? tick(editor, ticked) : untick(editor)));
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    generate(editor);
  };

  return html`
    <div class="row">
      ${numberField(editor, 'Width')} ${numberField(editor, 'Height')}
      ${numberField(editor, 'Colors')}
      ${choiceField('Difficulty', difficulty, DIFFICULTIES, (difficulty) => editor.attempt('board', () => editor.updatePuzzle({ difficulty })))}
    </div>
    <form class="row" @submit=${onSubmit}>
      ${textField('Seed (optional)', seed, (seed) => editor.updatePuzzle({ seed }, 'seed'))}
      <button aria-disabled=${kind !== 'fixed'}>Generate</button>
    </form>
    <p class="help either">
      <span aria-hidden=${kind !== 'fixed'}>${FOR_ONE_BOARD}</span>
      <span aria-hidden=${kind === 'fixed'}>${FOR_MANY_BOARDS}</span>
    </p>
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
        Or paste a board, such as rows of digits
        <textarea rows="2" spellcheck="false" placeholder="012/120/201"></textarea>
      </label>
      <button>Use this board</button>
    </form>
    ${problem(editor, 'paste')}
  `;
}
