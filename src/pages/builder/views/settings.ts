import { html, nothing, type TemplateResult } from 'lit';
import { MAX_MOVES } from '../../../engine/game.js';
import { movesText } from '../route-lengths.js';
import { LANGUAGES, MAX_TITLE, MODES, readSlack, THEMES } from '../design.js';
import type { Editor } from '../editor.js';
import { choiceField, numberField, problem, textField, tickField } from './fields.js';

export function rulesSection(editor: Editor): TemplateResult {
  const { title, mode, slack, lang, theme, persist } = editor.design;
  const onSlack = (text: string): boolean =>
    editor.attempt('rules', () => editor.update({ slack: readSlack(text) }));

  return html`
    <section>
      <h2>2. Set the rules</h2>
      ${textField('Title', title, (title) => editor.update({ title }), MAX_TITLE)}
      <div class="row">
        ${choiceField('Mode', mode, MODES, (mode) => editor.update({ mode }))}
        ${mode === 'challenge' ? numberField('Extra moves', slack, [0, MAX_MOVES], onSlack) : nothing}
      </div>
      ${problem(editor, 'rules')}
      <p class="help">${explanation(editor)}</p>
      <div class="row">
        ${choiceField('Language', lang, LANGUAGES, (lang) => editor.update({ lang }))}
        ${choiceField('Page theme', theme, THEMES, (theme) => editor.update({ theme }))}
      </div>
      ${tickField('Keep a reader’s run across reloads', persist, (persist) => editor.update({ persist }))}
    </section>
  `;
}

function explanation({ design, solved }: Editor): string {
  if (design.mode === 'practice') return 'Free play, with hints and a lesson. There is no score.';
  const within = solved ? movesText(solved.limit) + (design.daily ? ' today' : '') : 'the limit';
  return `Readers must flood the board within ${within}, then press Check board. A wrong check is a strike, and two are a deadlock, which ends the run.`;
}
