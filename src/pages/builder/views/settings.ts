import { html, type TemplateResult } from 'lit';
import { isDailyDesign, isKept, LANGUAGES, MAX_TITLE, MODES, SYMBOLS, THEMES } from '../design.js';
import type { Editor } from '../editor.js';
import { setKept, setMode } from '../edits.js';
import { choiceField, textField, tickField } from './fields.js';

/** What holds for every puzzle, wherever it goes. */
export function playSettings(editor: Editor): TemplateResult {
  const { mode, lang, symbols } = editor.design;
  return html`
    <h3>For every puzzle</h3>
    <div class="row">
      ${choiceField('Mode', mode, MODES, (mode) => setMode(editor, mode))}
      ${choiceField('Language', lang, LANGUAGES, (lang) => editor.update({ lang }))}
      ${choiceField('Symbols', symbols, SYMBOLS, (symbols) => editor.update({ symbols }))}
    </div>
    <p class="help">
      In a challenge, readers flood the board within its limit and press Check board, and two
      strikes end the run. Practice is free play, with hints and a lesson. Shapes suit children who
      do not read yet.
    </p>
  `;
}

export function titleField(editor: Editor): TemplateResult {
  return textField(
    'Title',
    editor.design.title,
    (title) => editor.update({ title }, 'title'),
    MAX_TITLE,
  );
}

export function themeField(editor: Editor): TemplateResult {
  return choiceField('Page theme', editor.design.theme, THEMES, (theme) =>
    editor.update({ theme }),
  );
}

export function keepField(editor: Editor): TemplateResult {
  const { design } = editor;
  const label = `Keep a reader’s ${isDailyDesign(design) ? 'game and streak' : 'game'} in their browser`;
  return tickField(label, isKept(design), (isOn) => setKept(editor, isOn));
}
