import { html, nothing, type TemplateResult } from 'lit';
import { icon, type IconName } from '../../shared/icons.js';
import { makingOf } from '../design.js';
import type { Editor } from '../editor.js';
import { generate } from '../edits.js';
import { extraMoves } from './extra-moves.js';
import { actionButton, problem } from './fields.js';
import { brushes } from './brushes.js';
import { figureTools, lostMoves, useRouteButton } from './figure-tools.js';
import { isOnFigure, painter } from './painter.js';
import { preview } from './preview.js';
import { placeInSet, setBar } from './set-bar.js';
import { showPanel } from './toolbar.js';
import { verdict } from './verdict.js';

const MANY_BOARDS = {
  daily: 'Readers get a new board every day. This is today’s.',
  drawn: 'Each learner gets a different board, like this one.',
};

/** The one board, with its optimum and Extra moves beside it. The tabs change what it does. */
export function workspace(editor: Editor): TemplateResult {
  const { design, puzzle, view } = editor;
  const isSet = makingOf(design) === 'set';
  const isFixed = puzzle.kind === 'fixed';
  const tab = (name: typeof view.tab, label: string, picture: IconName): TemplateResult =>
    html`<button aria-pressed=${view.tab === name} @click=${() => editor.look({ tab: name })}>
      ${icon(picture)}${label}
    </button>`;

  return html`
    <section class="workspace ${isSet ? 'of-set' : ''}" aria-label="The board">
      ${problem(editor, 'address-bar')} ${isSet ? setBar(editor) : nothing}
      ${problem(editor, 'puzzles')}
      <div class="card ${view.tab} ${isFixed ? 'fixed' : ''} ${design.isFigure ? 'of-figure' : ''}">
        <div class="tabs">
          <div class="segments" role="group" aria-label="What the board does">
            ${isFixed ? tab('paint', 'Paint', 'pencil') : tab('paint', 'Sample', 'eye')}
            ${design.isFigure ? [tab('moves', 'Moves', 'drop'), tab('mark', 'Mark', 'ring')] : nothing}
            ${design.isFigure ? tab('try', 'Preview', 'eye') : tab('try', 'Try it', 'play')}
          </div>
          <span class="on-phone"
            >${isFixed && !design.isFigure ? actionButton('Generate', () => generate(editor, 'painter'), { icon: 'again' }) : nothing}</span
          >
        </div>
        ${isSet ? placeInSet(editor) : nothing}
        <div class="tools">${tools(editor)}</div>
        ${painter(editor)} ${problem(editor, 'painter')} ${lostMoves(editor)}
        <div class="measures">
          ${verdict(editor)} ${design.isFigure ? useRouteButton(editor) : extraMoves(editor)}
        </div>
        ${preview(editor)}
      </div>
    </section>
  `;
}

function tools(editor: Editor): TemplateResult {
  if (isOnFigure(editor)) return figureTools(editor);
  return editor.puzzle.kind === 'fixed' ? brushes(editor) : manyBoards(editor);
}

function manyBoards(editor: Editor): TemplateResult {
  const { kind, board, colors, difficulty } = editor.puzzle;
  return html`
    <p class="many-boards">
      <b>${MANY_BOARDS[kind as keyof typeof MANY_BOARDS]}</b>
      <span>
        ${board.width}×${board.height}, ${colors} colors${difficulty && `, ${difficulty}`}.
        <button class="link" @click=${() => showPanel(editor, 'settings')}>Change</button>
      </span>
    </p>
  `;
}
