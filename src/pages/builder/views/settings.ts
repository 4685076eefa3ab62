import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../shared/icons.js';
import {
  DIFFICULTIES,
  FIGURE_MODES,
  isDailyDesign,
  isKept,
  LANGUAGES,
  MAX_TITLE,
  MODES,
  THEMES,
} from '../design.js';
import type { Editor } from '../editor.js';
import { generate, paste, setKept, setMode, tickDrawn, untick } from '../edits.js';
import { movesOf, openingMoves } from '../figure.js';
import { colorsFold } from './colors-fold.js';
import {
  actionButton,
  choiceField,
  fold,
  numberField,
  problem,
  segmentedField,
  textField,
  tickField,
} from './fields.js';
import { closePanelButton } from './toolbar.js';

const MODE_HELP = {
  challenge:
    'Readers flood the board within its limit and press Check board. Two strikes end the game.',
  practice: 'Free play with no limit, with hints and a lesson.',
  diagram: 'The board after your moves.',
  replay:
    'Readers step through your moves with Back and Next. With no moves, they get a shortest route.',
};

// No control here moves when the board changes. One that did would lose the click that changed it.
export function settings(editor: Editor): TemplateResult {
  return html`
    <section class="settings" aria-labelledby="settings-title">
      <div class="panel-title">
        <h2 id="settings-title" tabindex="-1">Settings</h2>
        ${closePanelButton(editor)}
      </div>
      ${boardFold(editor)} ${seedFold(editor)}
      ${editor.design.isFigure ? shownAsFold(editor) : modeFold(editor)} ${colorsFold(editor)}
      ${languageFold(editor)}
      <p class="help privacy">
        ${icon('lock')} Nothing leaves your browser. Bookmark this page to keep it.
      </p>
    </section>
  `;
}

function boardFold(editor: Editor): TemplateResult {
  const { kind, board, colors, difficulty } = editor.puzzle;
  const setDifficulty = (difficulty: keyof typeof DIFFICULTIES): boolean =>
    editor.attempt('board', () => editor.updatePuzzle({ difficulty }));
  const forEach = tickField('A different board for each learner', kind === 'drawn', (isOn) =>
    isOn ? tickDrawn(editor) : untick(editor),
  );
  const content = html`
    <div class="labelled">
      <span aria-hidden="true">Size</span>
      <div class="size">
        ${numberField(editor, 'Width')}
        <span aria-hidden="true">×</span> ${numberField(editor, 'Height')}
        ${numberField(editor, 'Colors')}
      </div>
      <span aria-hidden="true">Difficulty</span>
      ${segmentedField('Difficulty', difficulty, DIFFICULTIES, setDifficulty)}
      <div class="generate">
        ${
          kind === 'fixed'
            ? actionButton('Generate a board', () => generate(editor), { icon: 'again' })
            : html`<p class="help">A change here replaces this puzzle’s boards, for everyone.</p>`
        }
      </div>
      ${kind === 'daily' || editor.design.isFigure ? nothing : forEach}
    </div>
    ${problem(editor, 'board')}
  `;
  return fold('Board', `${board.width}×${board.height}, ${colors} colors`, content, true);
}

function seedFold(editor: Editor): TemplateResult {
  const { seed } = editor.puzzle;
  const onSeed = (event: SubmitEvent): void => {
    event.preventDefault();
    generate(editor, 'paste');
  };
  const onPaste = (event: SubmitEvent): void => {
    event.preventDefault();
    paste(editor, (event.target as HTMLFormElement).querySelector('textarea')!.value);
  };
  const content = html`
    <form class="row" @submit=${onSeed}>
      ${textField('Seed: any word, for the same board each time', seed, (seed) => editor.updatePuzzle({ seed }, 'seed'))}
      <button>Use this seed</button>
    </form>
    <form class="row" @submit=${onPaste}>
      <label>
        Or paste a board, such as rows of digits
        <textarea rows="2" spellcheck="false" placeholder="012/120/201"></textarea>
      </label>
      <button>Use this board</button>
    </form>
    ${problem(editor, 'paste')}
  `;
  return fold('Seed or paste', seed.trim() || 'No seed', content);
}

function modeFold(editor: Editor): TemplateResult {
  const { mode } = editor.design;
  const content = html`
    ${segmentedField('Mode', mode, MODES, (mode) => setMode(editor, mode))}
    <p class="help">${MODE_HELP[mode]}</p>
  `;
  return fold('Mode', MODES[mode], content);
}

function shownAsFold(editor: Editor): TemplateResult {
  const { shownAs } = editor.design;
  const steps = Array.from(
    { length: movesOf(editor.design).length + 1 },
    (_, step) => [step, step ? `After move ${step}` : 'At the start'] as const,
  );
  const opening = choiceField(
    'It opens',
    String(openingMoves(editor.design).length),
    Object.fromEntries(steps),
    (step) => editor.update({ opensAfter: Number(step) }),
  );
  const content = html`
    ${segmentedField('Shown as', shownAs, FIGURE_MODES, (shownAs) => editor.update({ shownAs }))}
    <p class="help">${MODE_HELP[shownAs]}</p>
    ${shownAs === 'replay' ? opening : nothing}
  `;
  return fold('Shown as', FIGURE_MODES[shownAs], content, true);
}

function languageFold(editor: Editor): TemplateResult {
  const { lang, theme } = editor.design;
  const content = html`
    <div class="row">
      ${choiceField('Language', lang, LANGUAGES, (lang) => editor.update({ lang }))}
      ${choiceField('Page theme', theme, THEMES, (theme) => editor.update({ theme }))}
    </div>
  `;
  return fold('Language and theme', `${LANGUAGES[lang]}, ${THEMES[theme].toLowerCase()}`, content);
}

export function titleField(editor: Editor): TemplateResult {
  return textField(
    'Title',
    editor.design.title,
    (title) => editor.update({ title }, 'title'),
    MAX_TITLE,
  );
}

export function keepField(editor: Editor): TemplateResult | typeof nothing {
  const { design } = editor;
  if (design.isFigure) return nothing;
  const label = `Keep a reader’s ${isDailyDesign(design) ? 'game and streak' : 'game'} in their browser`;
  return tickField(label, isKept(design), (isOn) => setKept(editor, isOn));
}
