import { html, type TemplateResult } from 'lit';
import { gameIdOf } from '../../../engine/notation/game-id.js';
import { paletteText } from '../colors.js';
import { isOneColor } from '../design.js';
import type { Editor } from '../editor.js';
import { figureAttributesOf } from '../figure.js';

export function preview(editor: Editor): TemplateResult {
  return html`
    <div
      class="preview"
      role="group"
      aria-label="Preview"
      .style=${`color-scheme:${editor.design.theme}`}
    >
      ${widget(editor)}
    </div>
  `;
}

function widget(editor: Editor): TemplateResult {
  const { mode, lang, symbols } = editor.design;
  const solved = editor.solve(editor.puzzle);
  if (isOneColor(editor.puzzle)) return html`<p>A puzzle needs two colors or more.</p>`;
  if (!solved) {
    return html`<progress
      aria-label="Searching for the shortest route"
      value=${editor.progress}
    ></progress>`;
  }
  const figure = editor.design.isFigure ? figureAttributesOf(editor.design) : {};
  return html`<flood-it-5x5
    board=${gameIdOf(solved)}
    mode=${figure.mode ?? mode}
    moves=${figure.moves ?? ''}
    step=${figure.step ?? ''}
    highlight=${figure.highlight ?? ''}
    lang=${lang}
    symbols=${symbols}
    palette=${paletteText(editor.design)}
  ></flood-it-5x5>`;
}
