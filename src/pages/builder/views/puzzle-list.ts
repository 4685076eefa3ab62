import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Board } from '../../../engine/rules/board.js';
import { COLORS } from '../../../view/colors.js';
import { hasDrawnPuzzle, winsNeeded, type PuzzleDesign } from '../design.js';
import type { Editor } from '../editor.js';
import { addPuzzle, drawNewBoards, moveEarlier, removePuzzle, useSet } from '../edits.js';
import { GENTLE_SET, RISING_SET } from '../ready-sets.js';
import { actionButton, problem, valueOf } from './fields.js';

const KINDS = { fixed: 'one board', daily: 'daily', drawn: 'per learner' };

function toPublish(): void {
  const heading = document.getElementById('publish')!;
  heading.focus();
  heading.scrollIntoView();
}

export function puzzleList(editor: Editor): TemplateResult {
  const { puzzles, selected } = editor.design;
  return html`
    <section>
      <h2>1. Puzzles</h2>
      <div class="row">
        <ol class="puzzles">
          ${puzzles.map((puzzle, index) => entry(editor, puzzle, index))}
        </ol>
        ${puzzles.length > 1 ? doneField(editor) : nothing}
      </div>
      <div class="row">
        ${actionButton('Add a puzzle', () => addPuzzle(editor))}
        ${actionButton('Use the ready set of five', () => useSet(editor, RISING_SET))}
        ${actionButton('Use the gentle set', () => useSet(editor, GENTLE_SET))}
        ${actionButton('New boards', () => drawNewBoards(editor), !hasDrawnPuzzle(editor.design))}
        ${actionButton('Move earlier', () => moveEarlier(editor), selected === 0)}
        ${actionButton('Remove', () => removePuzzle(editor), puzzles.length === 1)}
        ${actionButton('Undo', () => editor.undo(), !editor.canUndo)}
        <button class="primary onward" @click=${toPublish}>Go to Publish ↓</button>
      </div>
      ${problem(editor, 'puzzles')}
    </section>
  `;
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
  const difficulty = editor.measureOf(puzzle)?.difficulty ?? '';
  return html`
    <li>
      <button
        aria-current=${index === editor.design.selected}
        @click=${() => editor.update({ selected: index })}
      >
        ${thumbnail(board)}
        <span
          ><b>${index + 1}.</b> ${board.width}×${board.height} ${difficulty}<br />${KINDS[kind]}</span
        >
      </button>
    </li>
  `;
}

function thumbnail({ width, height, tiles }: Board): TemplateResult {
  const paths = COLORS.map(([fill], color) => {
    const squares = tiles.map((each, tile) =>
      each === color ? `M${tile % width} ${Math.floor(tile / width)}h1v1h-1z` : '',
    );
    return svg`<path fill=${fill} d=${squares.join('')} />`;
  });
  return html`<svg aria-hidden="true" viewBox="0 0 ${width} ${height}">${paths}</svg>`;
}
