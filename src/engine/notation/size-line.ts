import { MAX_SIDE, MIN_SIDE, paletteOf, type Board } from '../board.js';
import { PuzzleError } from '../puzzle-error.js';
import { cellsOf } from './dressing.js';

const SIZE = /^\s*([1-9]\d?)(?:[\s,;x×]+(\d+))?(?:[\s,;]+(\d+))?[\s,;]*$/i;
const STARTING_TILE = /^\s*(\d+)[\s,;]+(\d+)[\s,;]*$/;

/**
 * Reads a course or contest file: a square's side or both sides, perhaps the number of colors,
 * perhaps a starting tile, and then the rows. Null if the first line is no size.
 */
export function readAfterSizeLine(
  [first, ...lines]: readonly string[],
  readRows: (text: string) => Board,
): Board | null {
  const [side, second, third] = SIZE.exec(first)?.slice(1).map(Number) ?? [];
  if (!(side >= MIN_SIDE && side <= MAX_SIDE) || second < MIN_SIDE || lines.length < MIN_SIDE)
    return null;
  const rowLength = cellsOf(lines.at(-1)!).length;
  // A line as long as a row is a row, unless it holds what only a size would.
  const isSizeAlone = /x|×/i.test(first) || (side > 9 && lines.length >= side);
  if (cellsOf(first).length === rowLength && !isSizeAlone) return null;

  const start = rowLength > 2 && lines.length > side && STARTING_TILE.exec(lines[0]);
  if (start && Number(start[1]) + Number(start[2]) > 0) {
    throw new PuzzleError(
      'size',
      'Row 2 looks like a starting tile; play starts at the top left.',
      2,
    );
  }

  const board = readRows(lines.slice(start ? 1 : 0).join('\n'));
  const { width, height } = board;
  const isSquare =
    width === side && height === side && !third && !(second < paletteOf(board).length);
  const hasSides = width * height === side * second && (width === side || height === side);
  if (isSquare || hasSides) return board;

  const problem = `Row 1 looks like a size, ${side} by ${second || side}, but ${height} rows follow, ${width} wide.`;
  throw new PuzzleError('size', problem, 1);
}
