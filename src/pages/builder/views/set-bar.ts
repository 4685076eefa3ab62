import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Board } from '../../../engine/rules/board.js';
import type { Palette } from '../../../engine/settings/palette.js';
import { paintsWith } from '../../../view/colors.js';
import { countOnce } from '../../shared/count-once.js';
import { icon } from '../../shared/icons.js';
import { hasDrawnPuzzle, winsNeeded, type PuzzleDesign } from '../design.js';
import type { Editor } from '../editor.js';
import { addPuzzle, drawNewBoards, movePuzzle, removePuzzle, useSet } from '../edits.js';
import { GENTLE_SET, RISING_SET, type ReadySet } from '../ready-sets.js';
import { actionButton, valueOf } from './fields.js';

/** Past this many, each puzzle is a picture and a number. */
const MOST_DESCRIBED = 5;

/** Above a set's board: the whole set's controls, and its puzzles. */
export function setBar(editor: Editor): TemplateResult {
  const { design } = editor;
  return html`
    <div class="set-bar">
      <details class="menu" @keydown=${closeAtEscape}>
        <summary>Ready sets ${icon('down')}</summary>
        <div>
          ${readySet(editor, 'Use the ready set of five', RISING_SET)}
          ${readySet(editor, 'Use the gentle set', GENTLE_SET)}
        </div>
      </details>
      ${actionButton('New boards', () => drawNewBoards(editor), { icon: 'again', isDisabled: !hasDrawnPuzzle(design) })}
      ${doneField(editor)}
    </div>
    <div
      class="puzzle-list ${design.puzzles.length > MOST_DESCRIBED ? 'many' : ''}"
      role="group"
      aria-label="The set’s puzzles"
    >
      ${design.puzzles.map((puzzle, index) => entry(editor, puzzle, index))}
      ${actionButton('Add a puzzle', () => addPuzzle(editor), { icon: 'plus', look: 'icon-only' })}
    </div>
  `;
}

/** Beside a set's board: which puzzle it is, and its place. */
export function placeInSet(editor: Editor): TemplateResult {
  const { puzzles, selected } = editor.design;
  const remove = (): void => {
    countOnce();
    removePuzzle(editor);
  };
  return html`
    <div class="place">
      <h2>Puzzle ${selected + 1}</h2>
      ${actionButton('Earlier', () => movePuzzle(editor, -1), { icon: 'back', look: 'quiet', isDisabled: selected === 0 })}
      ${actionButton('Later', () => movePuzzle(editor, 1), { icon: 'forward', look: 'quiet', isDisabled: selected === puzzles.length - 1 })}
      ${actionButton('Remove', remove, { icon: 'trash', look: 'quiet' })}
    </div>
  `;
}

function readySet(editor: Editor, label: string, set: ReadySet): TemplateResult {
  const use = (event: Event): void => {
    countOnce();
    closeMenu(event);
    useSet(editor, set);
  };
  return html`<button @click=${use}><b>${label}</b> <small>${set.summary}</small></button>`;
}

function closeMenu({ target }: Event): void {
  const menu = (target as Element).closest('details')!;
  menu.querySelector('summary')!.focus();
  menu.open = false;
}

function closeAtEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') closeMenu(event);
}

function doneField(editor: Editor): TemplateResult {
  const { puzzles } = editor.design;
  const onChange = (event: Event): void => {
    const count = Number(valueOf(event));
    editor.update({ doneAt: count < puzzles.length ? count : 0 });
  };
  const options = puzzles.map(
    (_, index) =>
      html`<option .selected=${live(index + 1 === winsNeeded(editor.design))}>
        ${index + 1}
      </option>`,
  );
  return html`
    <label class="done">
      Done when
      <select aria-label="Done when this many of ${puzzles.length} are won" @change=${onChange}>
        ${options}
      </select>
      of ${puzzles.length} are won
    </label>
  `;
}

function entry(editor: Editor, puzzle: PuzzleDesign, index: number): TemplateResult {
  const { board, kind } = puzzle;
  const { palette, selected } = editor.design;
  const facts =
    `${board.width}×${board.height} ${editor.measureOf(puzzle)?.difficulty ?? ''}`.trim();
  const label = `Puzzle ${index + 1}, ${facts}${kind === 'drawn' ? ', a different board for each learner' : ''}`;
  return html`
    <button
      aria-label=${label}
      aria-current=${index === selected}
      @click=${() => editor.update({ selected: index })}
    >
      ${guard([board, palette], () => thumbnail(board, palette))}
      <span
        ><b><span>Puzzle</span> ${index + 1}</b> <small>${facts}</small></span
      >
    </button>
  `;
}

function thumbnail({ width, height, tiles }: Board, palette: Palette): TemplateResult {
  const paths = paintsWith(palette).map(([fill], color) => {
    const squares = tiles.map((each, tile) =>
      each === color ? `M${tile % width} ${Math.floor(tile / width)}h1v1h-1z` : '',
    );
    return svg`<path fill=${fill} d=${squares.join('')} />`;
  });
  return html`<svg class="thumbnail" aria-hidden="true" viewBox="0 0 ${width} ${height}">
    ${paths}
  </svg>`;
}
