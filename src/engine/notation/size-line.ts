import { MAX_SIDE, MIN_SIDE, paletteOf, type Board } from '../rules/board.js';
import { PuzzleError } from '../puzzle-error.js';
import { cellsOf } from './cells.js';
import { readRows } from './rows.js';

const SIZE = /^\s*([1-9]\d?)(?:[\s,;x×]+(\d+))?(?:[\s,;]+(\d+))?[\s,;]*$/i;
const TIMES_SIGN = /[x×]/i;
const STARTING_TILE = /^\s*(\d+)[\s,;]+(\d+)[\s,;]*$/;
const LARGEST_TILE = 9;

interface SizeLine {
  readonly side: number;
  /** The other side, or a square's number of colors. */
  readonly second: number | null;
  /** A third number gives the colors, and so the first two are the sides. */
  readonly givesColorsLast: boolean;
}

/**
 * Reads a course or contest file: a square's side or both sides, perhaps the number of colors,
 * perhaps a starting tile, and then the rows. Null if the first line is no size.
 */
export function readAfterSizeLine([first, ...rest]: readonly string[]): Board | null {
  const size = readSizeLine(first);
  if (!size || rest.length < MIN_SIDE) return null;

  // A line as long as a row is a row, unless it holds what only a size would.
  const rowLength = cellsOf(rest[rest.length - 1]).length;
  const canOnlyBeSize =
    TIMES_SIGN.test(first) || (size.side > LARGEST_TILE && rest.length >= size.side);
  if (cellsOf(first).length === rowLength && !canOnlyBeSize) return null;

  // Where rows are two tiles long, or no line is to spare, a pair of numbers is a row.
  const mayHaveStart = rowLength > 2 && rest.length > size.side;
  const board = readRows((mayHaveStart ? withoutStartingTile(rest) : rest).join('\n'));
  if (fits(board, size)) return board;

  const stated = `${size.side} by ${size.second ?? size.side}`;
  const found = `${board.height} rows follow, ${board.width} wide`;
  throw new PuzzleError('size', `Row 1 looks like a size, ${stated}, but ${found}.`, 1);
}

/** People give a size either way round. */
export function hasSides({ width, height }: Board, side: number, otherSide: number): boolean {
  return (width === side && height === otherSide) || (width === otherSide && height === side);
}

function readSizeLine(line: string): SizeLine | null {
  const match = SIZE.exec(line);
  if (!match) return null;
  const side = Number(match[1]);
  const second = match[2] ? Number(match[2]) : null;
  const colors = match[3] ? Number(match[3]) : 0;
  if (side < MIN_SIDE || side > MAX_SIDE) return null;
  if (second !== null && second < MIN_SIDE) return null;
  return { side, second, givesColorsLast: colors > 0 };
}

function withoutStartingTile(lines: string[]): string[] {
  const start = STARTING_TILE.exec(lines[0]);
  if (!start) return lines;
  if (Number(start[1]) === 0 && Number(start[2]) === 0) return lines.slice(1);
  const message = 'Row 2 looks like a starting tile; play starts at the top left.';
  throw new PuzzleError('size', message, 2);
}

function fits(board: Board, { side, second, givesColorsLast }: SizeLine): boolean {
  const isSquare = hasSides(board, side, side);
  if (second === null) return isSquare;
  if (hasSides(board, side, second)) return true;
  return isSquare && !givesColorsLast && paletteOf(board).length <= second;
}
