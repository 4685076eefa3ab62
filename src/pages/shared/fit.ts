import type { FloodItElement } from '../../index.js';

/** From this width the widget's controls sit beside its board. */
const WIDE = 600;
const WIDEST = 1240;
const COLUMN = { narrowest: 280, widest: 400 };
/** The smallest tile that is worth making to save a scroll, in pixels. */
const LEGIBLE_TILE = 15;
/** Height saved for each pixel of width. The controls shrink too, however flat the board is. */
const LEAST_SLOPE = 0.5;
const PAGE_PADDING = 4;

function setWidth(game: FloodItElement, width: number): void {
  game.parentElement!.style.setProperty('--flood-it-max-width', `${width}px`);
}

function setBoardWidth(game: FloodItElement, width: string): void {
  game.parentElement!.style.setProperty('--flood-it-private-board-width', width);
}

function partBox(game: FloodItElement, name: string): DOMRect | undefined {
  return game.shadowRoot!.querySelector(`[part~=${name}]`)?.getBoundingClientRect();
}

/** Where the game ends in the page, leaving out whatever the reader has opened. */
function bottomOf(game: FloodItElement): number {
  // A figure has no game, and nothing to open.
  const shown = game.shadowRoot!.querySelector('.game') ?? game;
  return shown.getBoundingClientRect().bottom + scrollY + PAGE_PADDING;
}

/** Gives the widget the size that its width alone calls for, and returns that width. */
export function fitToWidth(game: FloodItElement): number {
  const room = game.parentElement!.clientWidth;
  const width = Math.min(room, room >= WIDE ? WIDEST : COLUMN.widest);
  setWidth(game, width);
  setBoardWidth(game, '100%');
  return width;
}

/** Makes the game end within `height`, or at least within the window, while its tiles stay legible. */
export function fitToHeight(game: FloodItElement, height: number): void {
  narrowWidget(game, height);
  if (bottomOf(game) > innerHeight) narrowBoard(game);
}

function narrowWidget(game: FloodItElement, height: number): void {
  let width = fitToWidth(game);
  let excess = bottomOf(game) - height;
  if (excess <= 0) return;

  const legible = (width * LEGIBLE_TILE) / (partBox(game, 'tile')?.width ?? 1);
  const isBesideControls = width >= WIDE && partBox(game, 'history') !== undefined;
  const narrowest = Math.floor(Math.max(legible, isBesideControls ? WIDE : COLUMN.narrowest));
  // Each try lays out every tile. The board shrinks in proportion, so the first is usually right.
  const slope = Math.max(LEAST_SLOPE, (partBox(game, 'board')?.height ?? 0) / width);
  for (let leastStep = 1; excess > 0 && width > narrowest; leastStep *= 2) {
    width = Math.max(narrowest, Math.floor(width - Math.max(leastStep, excess / slope)));
    setWidth(game, width);
    excess = bottomOf(game) - height;
  }
}

/** A column's controls can be no narrower, so the board above them gives way alone. */
function narrowBoard(game: FloodItElement): void {
  const [board, tile, moves] = ['board', 'tile', 'history'].map((name) => partBox(game, name));
  if (!board || !tile || !moves || moves.bottom > board.top) return;
  const scale = 1 - (bottomOf(game) - innerHeight) / board.height;
  setBoardWidth(game, `${Math.floor(100 * Math.max(scale, LEGIBLE_TILE / tile.width))}%`);
}
