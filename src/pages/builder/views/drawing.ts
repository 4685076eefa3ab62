import { html, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import type { Board } from '../../../engine/rules/board.js';
import { tag } from '../../../picture/markup.js';
import { DEFAULTS, PITCH } from '../../../picture/tiles.js';

/** Shows markup from src/picture, which has escaped the author's text. */
export function inlineDrawing(
  { width, height }: Pick<Board, 'width' | 'height'>,
  ...markup: string[]
): TemplateResult {
  return html`<svg
    class="drawing"
    aria-hidden="true"
    viewBox="0 0 ${width * PITCH} ${height * PITCH}"
  >
    ${unsafeSVG(tag('g', DEFAULTS, ...markup))}
  </svg>`;
}
