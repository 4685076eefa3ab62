import { html, type TemplateResult } from 'lit';
import { paletteOf } from '../../../engine/rules/board.js';
import { replay } from '../../../engine/rules/flood.js';
import { lookOf } from '../colors.js';
import type { Editor } from '../editor.js';
import { markedTiles, movesOf, playMove, takeBack } from '../figure.js';
import { movesText } from '../measure.js';
import { actionButton } from './fields.js';
import { paintStyle, symbolOf } from './swatch.js';

const HELP = {
  moves: [
    'Play the moves that the figure shows.',
    'Arrows move, and Space or a color’s letter plays it.',
  ],
  mark: [
    'Click a tile to ring it, and again to undo that.',
    'Arrows move, and Space rings a tile or clears it.',
  ],
};

/** Beside a figure's board: the colors to play, the moves so far, and the marks. */
export function figureTools(editor: Editor): TemplateResult {
  const { design, puzzle, view } = editor;
  const look = lookOf(design, 'en');
  const [moves, marks] = [movesOf(design), markedTiles(design).length];
  const { tiles, region } = replay(puzzle.board, moves);
  const clear = (): void => {
    if (marks > 0) editor.update({ marks: [] });
  };

  const colors = paletteOf(puzzle.board).map(
    (color) => html`
      <button
        aria-disabled=${color === tiles[0]}
        .style=${paintStyle(look, color)}
        @click=${() => playMove(editor, color)}
      >
        <i aria-hidden="true">${symbolOf(look, color)}</i><span>${look.t.color(color)}</span>
      </button>
    `,
  );
  const chips = moves.map(
    (color) => html`<i .style=${paintStyle(look, color)}>${symbolOf(look, color)}</i>`,
  );
  return html`
    <p class="help either" id="paint-help">
      ${HELP[view.tab === 'mark' ? 'mark' : 'moves'].map((text) => html`<span>${text}</span>`)}
    </p>
    <div class="plays ${colors.length > 4 ? 'many' : ''}" role="group" aria-label="Colors to play">
      ${colors}
    </div>
    <div class="tally">
      <p
        aria-live="polite"
        .textContent="${movesText(moves.length)}, ${region.length} of ${tiles.length} flooded"
      ></p>
      ${actionButton('Take back', () => takeBack(editor), { icon: 'undo', look: 'quiet', isDisabled: moves.length === 0 })}
    </div>
    <div
      class="played"
      role="img"
      aria-label="Moves: ${moves.map(look.t.color).join(', ') || 'none'}"
    >
      ${chips}
    </div>
    <div class="tally">
      <p aria-live="polite" .textContent="${marks} marked ${marks === 1 ? 'tile' : 'tiles'}"></p>
      ${actionButton('Clear', clear, { icon: 'cross', look: 'quiet', isDisabled: marks === 0 })}
    </div>
  `;
}

export function lostMoves({ design }: Editor): TemplateResult {
  const count = design.isFigure ? design.moves.length - movesOf(design).length : 0;
  const text = count
    ? `The figure leaves out ${movesText(count)} that this board does not allow.`
    : '';
  return html`<p class="help lost-moves" aria-live="polite" .textContent=${text}></p>`;
}

export function useRouteButton(editor: Editor): TemplateResult {
  const measure = editor.measureOf(editor.puzzle);
  const use = (): void => {
    if (!measure) return;
    editor.update({ moves: measure.moves });
    editor.look({ tab: 'moves' });
  };
  const label = measure?.proven === false ? 'Play the shortest found' : 'Play an optimal route';
  return html`<div class="use-route">${actionButton(label, use, { isDisabled: !measure })}</div>`;
}
