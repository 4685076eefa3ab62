import { html, type TemplateResult } from 'lit';
import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from '../../../engine/board.js';
import { readWholeNumber } from '../../../engine/notation/number.js';
import { describeLengths } from '../route-lengths.js';
import { DIFFICULTIES, readColorCount } from '../design.js';
import type { Editor } from '../editor.js';
import { choiceField, numberField, problem, textField, tickField } from './fields.js';
import { painter } from './painter.js';

export function boardSection(editor: Editor): TemplateResult {
  return html`
    <section>
      <h2>1. Make a board</h2>
      ${painter(editor)}
      <p class="verdict" role="status">${verdict(editor)}</p>
      ${sizeFields(editor)} ${generator(editor)} ${pasteForm(editor)}
    </section>
  `;
}

function verdict({ isFlooded, lengths }: Editor): string {
  if (isFlooded) return 'The board has one color, so it is already flooded. Paint another.';
  return lengths ? describeLengths(lengths) : 'Searching for the shortest route…';
}

function sizeFields(editor: Editor): TemplateResult {
  const field = (label: string, side: 'width' | 'height'): TemplateResult =>
    numberField(label, editor.design.board[side], [MIN_SIDE, MAX_SIDE], (text) =>
      editor.attempt('size', () => {
        const size = {
          ...editor.design.board,
          [side]: readWholeNumber(label, text, MIN_SIDE, MAX_SIDE),
        };
        editor.resize(size.width, size.height);
      }),
    );
  return html`
    <div class="row">
      ${field('Width', 'width')} ${field('Height', 'height')}
      <button aria-disabled=${!editor.canUndo} @click=${() => editor.undo()}>Undo</button>
    </div>
    ${problem(editor, 'size')}
  `;
}

function generator(editor: Editor): TemplateResult {
  const { colors, difficulty, seed, daily } = editor.design;
  const attempt = (change: () => void): boolean => editor.attempt('generate', change);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    attempt(() => editor.generate());
  };
  return html`
    <h3>Or generate one</h3>
    <form class="row" @submit=${onSubmit}>
      ${numberField('Colors', colors, [MIN_COLORS, MAX_COLORS], (text) =>
        attempt(() => editor.update({ colors: readColorCount(text) })),
      )}
      ${choiceField('Difficulty', difficulty, DIFFICULTIES, (difficulty) => attempt(() => editor.update({ difficulty })))}
      ${textField('Seed (optional)', seed, (seed) => editor.update({ seed }))}
      <button>Generate</button>
    </form>
    ${tickField('A new board every day', daily, (daily) => attempt(() => editor.update({ daily })))}
    ${problem(editor, 'generate')}
  `;
}

function pasteForm(editor: Editor): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const text = (event.target as HTMLFormElement).querySelector('textarea')!.value;
    editor.attempt('paste', () => editor.paste(text));
  };
  return html`
    <h3>Or paste one</h3>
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
