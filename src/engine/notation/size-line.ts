import { MAX_SIDE, MIN_SIDE, paletteOf, type Board } from '../rules/board.js';
import { PuzzleError } from '../puzzle-error.js';
import { cellsOf, wordsOf } from './cells.js';
import { readRows } from './rows.js';

const SIZE = /^\s*([1-9]\d{0,2})(?:[\s,;x×]+(\d+))?(?:[\s,;]+(\d+))?[\s,;]*$/i;
const TIMES_SIGN = /[x×]/i;
const STARTING_TILE = /^\s*\d+[\s,;]+\d+[\s,;]*$/;
const LINE_OF_NUMBERS = /^[\s,;]*\d[\d\s,;x×]*$/i;
const CORNER = /^\s*0[\s,;]+0[\s,;]*$/;
const LARGEST_TILE = 9;

interface SizeLine {
  readonly side: number;
  /** The other side, or a square's number of colors. */
  readonly second: number | null;
  /** A third number gives the colors, and so the first two are the sides. */
  readonly colors: number | null;
}

/**
 * Reads a course or contest file: a square's side or both sides, perhaps the number of colors,
 * perhaps a starting tile, and then the rows. Null if the first line is no size.
 */
export function readAfterSizeLine([first, ...rest]: readonly string[]): Board | null {
  const size = readSizeLine(first);
  if (!size || rest.length < MIN_SIDE) return null;
  // Two or three digits alone are more likely a short row than a large side.
  if (size.second === null && size.side > Math.max(MAX_SIDE, rest.length)) return null;

  // Where rows are two tiles long, or no line is to spare, a pair of numbers is a row.
  const lastRow = rest[rest.length - 1];
  const rowLength = cellsOf(lastRow).length;
  const mayHaveStart = rowLength > 2 && rest.length > size.side;

  // A line as long as a row is a row, unless it, or what follows, holds what only a size would.
  const canOnlyBeSize =
    TIMES_SIGN.test(first) ||
    (size.side > LARGEST_TILE && rest.length >= size.side) ||
    (size.second !== null && (!/\d/.test(lastRow) || (mayHaveStart && CORNER.test(rest[0]))));
  if (cellsOf(first).length === rowLength && !canOnlyBeSize) return null;

  const misfit = (found: string): PuzzleError => {
    const stated = `${size.side} by ${size.second ?? size.side}`;
    return new PuzzleError('size', `Row 1 looks like a size, ${stated}, but ${found}.`, 1);
  };
  if (Math.max(size.side, size.second ?? 0) > MAX_SIDE) {
    throw misfit(`that is too large: a board has at most ${MAX_SIDE} tiles a side`);
  }

  const board = readRows((mayHaveStart ? withoutStartingTile(rest) : rest).join('\n'));
  if (fits(board, size)) return board;
  throw misfit(`${board.height} rows follow, ${board.width} wide`);
}

/** Refuses a board whose top row was written as separate numbers, which are also the size of the rest. */
export function checkTopRowIsNoSize(text: string, { width, height, tiles }: Board): void {
  const line = text.split(/[\n\r\u2028]/).find((line) => LINE_OF_NUMBERS.test(line)) ?? '';
  const [size, topRow] = [readSizeLine(line), tiles.slice(0, width)];
  if (!size || wordsOf(line).join() !== topRow.join()) return;

  const rest = { width, height: height - 1, tiles: tiles.slice(width) };
  if (!fits(rest, size) || paletteOf(rest).length > (size.colors ?? Infinity)) return;
  const ways = `For a size, write ${width}x${rest.height}. For tiles, write ${topRow.join('')}.`;
  const problem = `Row 1, "${topRow.join(' ')}", could be the size of the rows below it, or tiles.`;
  throw new PuzzleError('size', `${problem} ${ways}`, 1);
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
  const colors = match[3] ? Number(match[3]) : null;
  return Math.min(side, second ?? side) < MIN_SIDE ? null : { side, second, colors };
}

function withoutStartingTile(lines: string[]): string[] {
  if (CORNER.test(lines[0])) return lines.slice(1);
  if (!STARTING_TILE.test(lines[0])) return lines;
  const message = 'Row 2 looks like a starting tile; play starts at the top left.';
  throw new PuzzleError('size', message, 2);
}

function fits(board: Board, { side, second, colors }: SizeLine): boolean {
  const isSquare = hasSides(board, side, side);
  if (second === null) return isSquare;
  if (hasSides(board, side, second)) return true;
  return isSquare && !colors && paletteOf(board).length <= second;
}
