import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_COLOR_NAME, type PaletteEntry } from '../../../engine/settings/palette.js';
import { translatorFor } from '../../shared/languages.js';
import type { Look } from '../../../picture/tiles.js';
import { colorsIn, lookOf, withEntry } from '../colors.js';
import { SYMBOLS } from '../design.js';
import type { Editor } from '../editor.js';
import { actionButton, fold, problem, segmentedField, valueOf } from './fields.js';
import { paintStyle, symbolOf } from './swatch.js';

/** A name and a picker for each color that the boards have. */
export function colorsFold(editor: Editor): TemplateResult {
  const { design } = editor;
  const [look, colors] = [lookOf(design), colorsIn(design)];
  const isChanged = design.palette.some(({ name, fill }) => name || fill);
  const reset = (): void => {
    if (isChanged) editor.update({ palette: [] });
  };
  const content = html`
    ${colors.map((color) => colorRow(editor, look, color))} ${problem(editor, 'colors')}
    <div class="row">
      ${segmentedField('Symbols', design.symbols, SYMBOLS, (symbols) => editor.update({ symbols }))}
      ${actionButton('Reset colors', reset, { look: 'quiet', isDisabled: !isChanged })}
    </div>
    <p class="help">Shapes suit children who do not read yet.</p>
  `;
  const dots = colors.map((color) => html`<i class="dot" .style=${paintStyle(look, color)}></i>`);
  return fold('Colors and symbols', html`${dots} ${SYMBOLS[design.symbols]}`, content);
}

function colorRow(editor: Editor, look: Look, color: number): TemplateResult {
  const { lang, palette } = editor.design;
  const usualName = translatorFor(lang, []).color(color);
  const change =
    (part: keyof PaletteEntry) =>
    (event: Event): void =>
      editor.update(
        { palette: withEntry(editor.design.palette, color, { [part]: valueOf(event) }) },
        `${part} ${color}`,
      );
  return html`
    <div class="color-row">
      <span class="swatch" aria-hidden="true" .style=${paintStyle(look, color)}
        >${symbolOf(look, color)}</span
      >
      <input
        aria-label="Name in place of ${usualName}"
        placeholder=${usualName}
        maxlength=${LONGEST_COLOR_NAME}
        .value=${live(palette[color]?.name ?? '')}
        @input=${change('name')}
      />
      <input
        type="color"
        aria-label="Fill in place of ${usualName}"
        .value=${live(look.paints[color][0])}
        @input=${change('fill')}
      />
    </div>
  `;
}
