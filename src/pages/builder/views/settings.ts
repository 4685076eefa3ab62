import { html, type TemplateResult } from 'lit';
import { LANGUAGES, MAX_TITLE, MODES, THEMES } from '../design.js';
import type { Editor } from '../editor.js';
import { choiceField, textField, tickField } from './fields.js';

/** What holds for every puzzle. */
export function settings(editor: Editor): TemplateResult {
  const { title, mode, lang, theme, persist } = editor.design;
  return html`
    <div class="row">
      ${textField('Title', title, (title) => editor.update({ title }), MAX_TITLE)}
      ${choiceField('Mode', mode, MODES, (mode) => editor.update({ mode }))}
      ${choiceField('Language', lang, LANGUAGES, (lang) => editor.update({ lang }))}
      ${choiceField('Page theme', theme, THEMES, (theme) => editor.update({ theme }))}
    </div>
    <p class="help">
      In a challenge, readers flood the board within its limit and press Check board, and two
      strikes end the run. Practice is free play, with hints and a lesson.
    </p>
    ${tickField('Keep a reader’s run across reloads', persist, (persist) => editor.update({ persist }))}
  `;
}
