import { html, nothing, type TemplateResult } from 'lit';
import { paletteOf } from '../../../engine/rules/board.js';
import type { Look } from '../../../picture/tiles.js';
import { lookOf } from '../colors.js';
import type { Editor } from '../editor.js';
import { actionButton } from './fields.js';
import { paintStyle, symbolOf } from './swatch.js';

/** The board's own colors, until the author asks for all ten. */
export function brushes(editor: Editor): TemplateResult {
  const look = lookOf(editor.design, 'en');
  const { hasAllBrushes } = editor.view;
  const onBoard = paletteOf(editor.puzzle.board);
  const isOffered = (color: number): boolean =>
    hasAllBrushes || color === editor.brush || onBoard.includes(color);
  const more = actionButton(
    hasAllBrushes ? 'Fewer colors' : 'More colors',
    () => editor.look({ hasAllBrushes: !hasAllBrushes }),
    {
      icon: hasAllBrushes ? 'minus' : 'plus',
      look: 'icon-only',
    },
  );
  return html`
    <div class="brushes">
      <div role="radiogroup" aria-label="Brush">
        ${look.paints.map((_, color) => (isOffered(color) ? brush(editor, look, color) : nothing))}
      </div>
      ${more}
    </div>
    <p class="help either" id="paint-help">
      <span>Pick a color, then click or drag.</span>
      <span>Arrows move, Space paints, and a color’s letter or digit paints it and moves on.</span>
    </p>
  `;
}

function brush(editor: Editor, look: Look, color: number): TemplateResult {
  return html`
    <label .style=${paintStyle(look, color)} title=${look.t.color(color)}>
      <input
        type="radio"
        name="brush"
        aria-label=${look.t.color(color)}
        .checked=${color === editor.brush}
        @change=${() => (editor.brush = color)}
      />
      ${symbolOf(look, color)}
    </label>
  `;
}
