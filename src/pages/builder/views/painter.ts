import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { colorOfSymbol, toRows } from '../../../engine/rules/board.js';
import { COLORS } from '../../../view/colors.js';
import { SHAPES } from '../../../view/shapes.js';
import { createTranslator } from '../../../view/text/translator.js';
import type { Editor } from '../editor.js';
import { paint } from '../edits.js';

const english = createTranslator([]);

const paintOf = (color: number): string =>
  `background-color:${COLORS[color][0]};color:${COLORS[color][1]};--lip:${COLORS[color][2]}`;

const CLIP_PATHS = SHAPES.map(
  (points) => `clip-path:polygon(${points.map(([x, y]) => `${x}% ${y}%`).join()})`,
);

function symbolOf({ design }: Editor, color: number): TemplateResult | string {
  if (design.symbols === 'letters') return english.letter(color);
  return html`<span class="shape" .style=${CLIP_PATHS[color]}></span>`;
}

/** The grid is one tab stop: this tile. */
let activeTile = 0;
/** Where the pointer last was, while a press that began on the grid goes on. */
let press: { x: number; y: number } | null = null;

/** Less than half of the smallest tile, in pixels. */
const STROKE_STEP = 3;

export function painter(editor: Editor): TemplateResult {
  const { board } = editor.puzzle;
  const { width, height } = board;
  // A search's progress draws the page often, and a thousand tiles are most of that work.
  const rows = guard([board, editor.design.symbols], () => tileRows(editor));
  const onPointer = (event: PointerEvent): void => stroke(editor, event);

  return html`
    <div class="easel">
      <fieldset class="brushes" aria-label="Brush" ?disabled=${editor.puzzle.kind !== 'fixed'}>
        ${COLORS.map((_, color) => brush(editor, color))}
      </fieldset>
      <div class="canvas">
        <div
          role="grid"
          aria-label="Tiles to paint"
          aria-describedby="paint-help"
          .style=${`--span:${Math.max(width, height)}`}
          @pointerdown=${onPointer}
          @pointermove=${onPointer}
          @pointerup=${onPointer}
          @focusin=${onFocus}
          @keydown=${(event: KeyboardEvent) => onKey(editor, event)}
        >
          ${rows}
        </div>
      </div>
    </div>
  `;
}

function tileRows(editor: Editor): TemplateResult[] {
  const { width, tiles } = editor.puzzle.board;
  if (activeTile >= tiles.length) activeTile = 0;

  const cells = tiles.map(
    (color, tile) => html`
      <div
        role="gridcell"
        data-tile=${tile}
        tabindex=${live(tile === activeTile ? 0 : -1)}
        aria-label=${english.color(color)}
        .style=${paintOf(color)}
      >
        ${symbolOf(editor, color)}
      </div>
    `,
  );
  return toRows(cells, width).map((row) => html`<div role="row">${row}</div>`);
}

export function painterHelp(): TemplateResult {
  return html`
    <p class="help" id="paint-help">
      Pick a color, then click or drag. With a keyboard, arrows move, Space paints, and a color’s
      letter or digit paints it and moves on.
    </p>
  `;
}

function brush(editor: Editor, color: number): TemplateResult {
  return html`
    <label .style=${paintOf(color)} title=${english.color(color)}>
      <input
        type="radio"
        name="brush"
        aria-label=${english.color(color)}
        .checked=${color === editor.brush}
        @change=${() => (editor.brush = color)}
      />
      ${symbolOf(editor, color)}
    </label>
  `;
}

/** One stroke is one step of Undo. */
function stroke(
  editor: Editor,
  { type, pointerType, buttons, clientX, clientY }: PointerEvent,
): void {
  if (type === 'pointerdown') press = buttons === 1 ? { x: clientX, y: clientY } : null;
  else if (type === 'pointermove' && buttons !== 1) press = null;
  // A finger that moves is scrolling the page, so it paints only by tapping.
  if (!press || (pointerType === 'touch' && type !== 'pointerup')) return;

  // A fast pointer reports few places, so paint all along the line from the last.
  const [across, down] = [press.x - clientX, press.y - clientY];
  const steps = Math.ceil(Math.hypot(across, down) / STROKE_STEP) || 1;
  for (let step = 0; step < steps; step++) {
    const under = document.elementFromPoint(
      clientX + (across * step) / steps,
      clientY + (down * step) / steps,
    );
    const tile = under?.getAttribute('data-tile');
    if (tile) paint(editor, Number(tile), editor.brush, press);
  }
  press = type === 'pointerup' ? null : Object.assign(press, { x: clientX, y: clientY });
}

function onFocus(event: FocusEvent): void {
  const cell = event.target as HTMLElement;
  cellAt(activeTile)!.tabIndex = -1;
  activeTile = Number(cell.dataset.tile);
  cell.tabIndex = 0;
}

function onKey(editor: Editor, event: KeyboardEvent): void {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const { key } = event;
  const { width } = editor.puzzle.board;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -width,
    ArrowDown: width,
  };
  const typed = colorOfSymbol(key);

  if (key === ' ' || key === 'Enter') paint(editor, activeTile, editor.brush);
  else if (typed >= 0) paint(editor, activeTile, typed);
  else if (!(key in steps)) return;
  event.preventDefault();
  cellAt(activeTile + (typed >= 0 ? 1 : (steps[key] ?? 0)))?.focus();
}

function cellAt(tile: number): HTMLElement | null {
  return document.querySelector(`[data-tile="${tile}"]`);
}
