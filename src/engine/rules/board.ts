import { PuzzleError } from '../puzzle-error.js';

/** A rectangle of colored tiles. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** Color ids from 0 to 9, row by row. */
  readonly tiles: readonly number[];
}

export const MIN_SIDE = 2;
export const MAX_SIDE = 32;
export const MIN_COLORS = 2;
export const MAX_COLORS = 10;

/** Each color's name, by id. These are also the keys of their texts. */
export const COLOR_NAMES = [
  'blue',
  'coral',
  'gold',
  'teal',
  'violet',
  'lime',
  'pink',
  'navy',
  'walnut',
  'silver',
] as const;

/** Each color's letter in a written board, by id. */
export const COLOR_LETTERS = 'BCGTVLPNWS';

/** The colors that are on the board, in id order. */
export function paletteOf(board: Board): number[] {
  return [...new Set(board.tiles)].sort();
}

export function isSameBoard(one: Board, other: Board): boolean {
  const isSameSize = one.width === other.width && one.height === other.height;
  return isSameSize && one.tiles.every((color, tile) => color === other.tiles[tile]);
}

/** The tiles that share an edge with `tile`. */
export function neighborsOf({ width, tiles }: Board, tile: number): number[] {
  const neighbors: number[] = [];
  if (tile >= width) neighbors.push(tile - width);
  if (tile % width > 0) neighbors.push(tile - 1);
  if (tile % width < width - 1) neighbors.push(tile + 1);
  if (tile + width < tiles.length) neighbors.push(tile + width);
  return neighbors;
}

/** Cuts a row-by-row list into its rows. */
export function toRows<Cell>(cells: readonly Cell[], width: number): Cell[][] {
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

export function checkSize(width: number, height: number): void {
  checkSide(width, 'column');
  checkSide(height, 'row');
}

function checkSide(count: number, noun: string): void {
  if (count >= MIN_SIDE && count <= MAX_SIDE) return;
  const found = `${count} ${noun}${count === 1 ? '' : 's'}`;
  const allowed = count > MAX_SIDE ? `at most ${MAX_SIDE}` : `at least ${MIN_SIDE}`;
  throw new PuzzleError('size', `Wrong size: ${found}, where a board has ${allowed}.`);
}

export function checkTileCount({ width, height, tiles }: Board): void {
  if (tiles.length === width * height) return;
  const needs = `${width}x${height} needs ${width * height} tiles`;
  throw new PuzzleError('tile-count', `${needs}, found ${tiles.length}.`);
}

/** Guards the public functions against a board that was put together by hand. */
export function checkedBoard(given: Board): Board {
  const tiles: unknown = (given as Board | null)?.tiles;
  if (!Array.isArray(tiles) && !ArrayBuffer.isView(tiles)) {
    throw new PuzzleError('not-a-board', 'A board needs a width, a height and an array of tiles.');
  }
  for (const [noun, count] of Object.entries({ columns: given.width, rows: given.height })) {
    if (!Number.isInteger(count)) {
      throw new PuzzleError('size', `The number of ${noun} must be a whole number.`);
    }
  }
  checkSize(given.width, given.height);
  checkTileCount(given);
  // A typed array's own map and slice would keep its type, and garble all that is made from it.
  const board = { width: given.width, height: given.height, tiles: [...given.tiles] };
  const wrong = board.tiles.findIndex((id) => !Number.isInteger(id) || id < 0 || id >= MAX_COLORS);
  if (wrong >= 0) {
    throw new PuzzleError('not-a-color', `tiles[${wrong}] is not a color id from 0 to 9.`);
  }
  return board;
}
