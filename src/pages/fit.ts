import type { FloodItElement } from '../index.js';

/** From this width the widget's controls sit beside its board. */
const WIDE = 600;
const WIDEST = 1240;
const COLUMN = { narrowest: 280, widest: 400 };
/** The smallest tile that is worth making to save a scroll, in pixels. */
const LEGIBLE_TILE = 15;

function setWidth(game: FloodItElement, width: number): void {
  game.parentElement!.style.setProperty('--flood-it-max-width', `${width}px`);
}

function partBox(game: FloodItElement, name: string): DOMRect | undefined {
  return game.shadowRoot!.querySelector(`[part~=${name}]`)?.getBoundingClientRect();
}

/** Where the game ends in the page, leaving out whatever the reader has opened. */
function bottomOf(game: FloodItElement): number {
  // A figure has no rules, and nothing to open.
  const whole = game.getBoundingClientRect();
  const bottoms = ['board', 'rules'].map((name) => (partBox(game, name) ?? whole).bottom);
  return Math.max(...bottoms) + scrollY + 4;
}

/** Gives the widget the size that its width alone calls for, and returns that width. */
export function fitToWidth(game: FloodItElement): number {
  const room = game.parentElement!.clientWidth;
  const width = Math.min(room, room >= WIDE ? WIDEST : COLUMN.widest);
  setWidth(game, width);
  return width;
}

/** Narrows the widget until it ends within `height`, as far as its tiles stay legible. */
export function fitToHeight(game: FloodItElement, height: number): void {
  let tooWide = fitToWidth(game);
  if (bottomOf(game) <= height) return;

  const legible = (tooWide * LEGIBLE_TILE) / (partBox(game, 'tile')?.width ?? 1);
  const isBesideControls = tooWide >= WIDE && partBox(game, 'history') !== undefined;
  let fits = Math.min(tooWide, Math.max(legible, isBesideControls ? WIDE : COLUMN.narrowest));
  while (tooWide - fits > 2) {
    const middle = (tooWide + fits) / 2;
    setWidth(game, middle);
    if (bottomOf(game) <= height) fits = middle;
    else tooWide = middle;
  }
  setWidth(game, Math.floor(fits));
}
