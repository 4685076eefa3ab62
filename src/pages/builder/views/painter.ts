import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { paletteOf, toRows } from '../../../engine/rules/board.js';
import type { Look } from '../../../picture/tiles.js';
import { lookOf, paletteText } from '../colors.js';
import type { Editor } from '../editor.js';
import { paint } from '../edits.js';
import { actionButton } from './fields.js';
import { paintStyle, symbolOf } from './swatch.js';

const lookIn = ({ design }: Editor): Look => lookOf(design, 'en');

/** The grid is one tab stop: this tile. */
let activeTile = 0;
/** Where the pointer last was, while a press that began on the grid goes on. */
let press: { x: number; y: number } | null = null;

/** Less than half of the smallest tile, in pixels. */
const STROKE_STEP = 3;

export function painter(editor: Editor): TemplateResult {
  const { design } = editor;
  const { board } = editor.puzzle;
  const { width, height } = board;
  // A search's progress draws the page often, and a thousand tiles are most of that work.
  const rows = guard([board, design.symbols, paletteText(design)], () => tileRows(editor));
  const onPointer = (event: PointerEvent): void => stroke(editor, event);

  return html`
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
  `;
}

function tileRows(editor: Editor): TemplateResult[] {
  const { width, tiles } = editor.puzzle.board;
  const look = lookIn(editor);
  if (activeTile >= tiles.length) activeTile = 0;

  const cells = tiles.map(
    (color, tile) => html`
      <div
        role="gridcell"
        data-tile=${tile}
        tabindex=${live(tile === activeTile ? 0 : -1)}
        aria-label=${look.t.color(color)}
        .style=${paintStyle(look, color)}
      >
        ${symbolOf(look, color)}
      </div>
    `,
  );
  return toRows(cells, width).map((row) => html`<div role="row">${row}</div>`);
}

/** The board's own colors, until the author asks for all ten. */
export function brushes(editor: Editor): TemplateResult {
  const look = lookIn(editor);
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
  const typed = /^\d$/.test(key)
    ? Number(key)
    : lookIn(editor).t.labels.letters.indexOf(key.toUpperCase());

  if (key === ' ' || key === 'Enter') paint(editor, activeTile, editor.brush);
  else if (typed >= 0) paint(editor, activeTile, typed);
  else if (!(key in steps)) return;
  event.preventDefault();
  cellAt(activeTile + (typed >= 0 ? 1 : (steps[key] ?? 0)))?.focus();
}

function cellAt(tile: number): HTMLElement | null {
  return document.querySelector(`[data-tile="${tile}"]`);
}
