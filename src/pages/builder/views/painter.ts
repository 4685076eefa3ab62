import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { paletteOf, toRows } from '../../../engine/rules/board.js';
import { replay, type Position } from '../../../engine/rules/flood.js';
import { boardDrawing } from '../../../picture/board.js';
import { shapeDefinitions, type Look } from '../../../picture/tiles.js';
import { lookOf, paletteText } from '../colors.js';
import type { Editor } from '../editor.js';
import { paint } from '../edits.js';
import { markedTiles, movesOf, openingMoves, playMove, toggleMark } from '../figure.js';
import { inlineDrawing } from './drawing.js';
import { paintStyle, symbolOf } from './swatch.js';

const lookIn = ({ design }: Editor): Look => lookOf(design, 'en');

/** What the tiles do under one tab. */
interface Tool {
  readonly label: string;
  /** At a click, Space or Enter. */
  readonly use: (editor: Editor, tile: number) => void;
  /** At a color's letter or digit. */
  readonly type?: (editor: Editor, color: number) => void;
}

const PAINT: Tool = {
  label: 'Tiles to paint',
  use: (editor, tile) => paint(editor, tile, editor.brush),
  type(editor, color) {
    paint(editor, activeTile, color);
    cellAt(activeTile + 1)?.focus();
  },
};

const TOOLS: Record<Editor['view']['tab'], Tool> = {
  paint: PAINT,
  try: PAINT,
  moves: {
    label: 'Tiles whose color to play',
    use: (editor, tile) => playMove(editor, shownPosition(editor).tiles[tile]),
    type: playMove,
  },
  mark: { label: 'Tiles to mark', use: toggleMark },
};

/** Whether the board is shown after a figure's moves. */
export function isOnFigure({ view }: Editor): boolean {
  return TOOLS[view.tab] !== PAINT;
}

/** Tiles are marked on the position that a reader meets first. */
function shownPosition({ design, puzzle, view }: Editor): Position {
  const moves =
    view.tab === 'moves' ? movesOf(design) : view.tab === 'mark' ? openingMoves(design) : [];
  return replay(puzzle.board, moves);
}

/** The grid is one tab stop: this tile. */
let activeTile = 0;
/** Where the pointer last was, while a press that began on the grid goes on. */
let press: { x: number; y: number } | null = null;

/** Less than half of the smallest tile, in pixels. */
const STROKE_STEP = 3;

export function painter(editor: Editor): TemplateResult {
  const { design, view } = editor;
  const { board } = editor.puzzle;
  const tool = TOOLS[view.tab];
  // A search's progress draws the page often, and a thousand tiles are most of that work.
  const shown = [
    board,
    tool,
    design.moves,
    design.marks,
    design.shownAs,
    design.opensAfter,
    design.symbols,
    paletteText(design),
  ];
  const onPointer = (event: PointerEvent): void => {
    if (tool === PAINT) stroke(editor, event);
  };
  const onClick = ({ target }: MouseEvent): void => {
    const { tile } = (target as HTMLElement).dataset;
    if (tool !== PAINT && tile) tool.use(editor, Number(tile));
  };

  return html`
    <div class="canvas">
      <div class="tiles" .style=${`--span:${Math.max(board.width, board.height)}`}>
        ${guard(shown, () => (isOnFigure(editor) ? figureDrawing(editor) : nothing))}
        <div
          role="grid"
          aria-label=${tool.label}
          aria-describedby="paint-help"
          @pointerdown=${onPointer}
          @pointermove=${onPointer}
          @pointerup=${onPointer}
          @click=${onClick}
          @focusin=${onFocus}
          @keydown=${(event: KeyboardEvent) => onKey(editor, event)}
        >
          ${guard(shown, () => tileRows(editor))}
        </div>
      </div>
    </div>
  `;
}

/** It lies under the grid, whose cells are then clear. */
function figureDrawing(editor: Editor): TemplateResult {
  const [position, look] = [shownPosition(editor), lookIn(editor)];
  const drawing = boardDrawing(position, look, new Set(markedTiles(editor.design)));
  return inlineDrawing(position, shapeDefinitions(paletteOf(position), look), drawing);
}

function tileRows(editor: Editor): TemplateResult[] {
  const [tiles, look, isClear] = [shownPosition(editor).tiles, lookIn(editor), isOnFigure(editor)];
  const marked = isClear ? markedTiles(editor.design) : [];
  if (activeTile >= tiles.length) activeTile = 0;

  const cells = tiles.map(
    (color, tile) => html`
      <div
        role="gridcell"
        data-tile=${tile}
        tabindex=${live(tile === activeTile ? 0 : -1)}
        aria-label="${look.t.color(color)}${marked.includes(tile) ? ', marked' : ''}"
        .style=${isClear ? '' : paintStyle(look, color)}
      >
        ${isClear ? nothing : symbolOf(look, color)}
      </div>
    `,
  );
  return toRows(cells, editor.puzzle.board.width).map((row) => html`<div role="row">${row}</div>`);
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

  const { use, type } = TOOLS[editor.view.tab];
  if (key === ' ' || key === 'Enter') use(editor, activeTile);
  else if (typed >= 0 && type) type(editor, typed);
  else if (key in steps) cellAt(activeTile + steps[key])?.focus();
  else return;
  event.preventDefault();
}

function cellAt(tile: number): HTMLElement | null {
  return document.querySelector(`[data-tile="${tile}"]`);
}
