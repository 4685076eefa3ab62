import { checkTileCount, type Board } from '../rules/board.js';
import { PuzzleError } from '../puzzle-error.js';
import { cellsOf, wordsOf } from './cells.js';
import { hasColorName, hasColorWord, nameToLetter } from './color-words.js';
import { readColors } from './colors.js';
import type { BareBoard } from './surroundings.js';
import { splitGameId } from './game-id.js';
import { hasSides } from './size-line.js';

// A line with hardly a tile in it passes for a title, yet it may be part of the board. Taking it
// off would then leave a smaller board, and no message.

const LOOK_ALIKE = /^[OolI]$/;
const DIGIT = /^\d$/;
const PUNCTUATION = /[[\](){}/.]/g;
const FIELD_SEPARATOR = /[,;|\t]/;
/** As `top` in `top 0 1 2`. Only its tiles show that it is a label, so mistyped tiles hide it. */
const BARE_LABEL = /^[ |]*(\p{L}{2,}|\d+)[\s,;|]/u;

/**
 * Refuses a text if what was taken off it belongs to the board.
 * @param board What the remaining lines gave, if they gave a board.
 */
export function checkNothingIsLost(bare: BareBoard, board: Board | null): void {
  checkNoRowIsLost(bare, board);
  checkRowNumbers(bare);
  if (board) checkNoSizeIsLost(bare, board);
}

/** Refuses a title that is the start of a game ID, unless the board has the size that it gives. */
function checkNoSizeIsLost({ titles }: BareBoard, board: Board): void {
  for (const title of titles) {
    const id = splitGameId(title.trim());
    if (!id || hasSides(board, id.width, id.height)) continue;
    checkTileCount({ width: id.width, height: id.height, tiles: board.tiles });
    const found = `${board.height} rows follow, ${board.width} wide`;
    throw new PuzzleError('size', `The ID says ${id.width}x${id.height}, but ${found}.`);
  }
}

/** In `012 120 201` under `x,y`, what was taken for the only row's number is a row. */
function checkRowNumbers({ lines, hasRowNumbers }: BareBoard): void {
  if (!hasRowNumbers || lines.length > 1) return;
  const message = 'Under this header, row 1 could be a row number; give the tiles only.';
  throw new PuzzleError('size', message, 1);
}

/** Refuses a title that is really a mistyped row, such as `O l O` for `0 1 0`. */
function checkNoRowIsLost(bare: BareBoard, board: Board | null): void {
  const { lines, titles, sampleRow } = bare;
  const lastRow = cellsOf(withoutPunctuation(lines[lines.length - 1]));
  const widths = board ? possibleWidths(board, lines.length) : [lastRow.length];
  const style = styleOf(sampleRow, lastRow.length);

  for (const title of titles) {
    const line = withoutPunctuation(splitGameId(title.trim())?.rest ?? title);
    const row = mistypedRowsIn(line, style).find((cells) => widths.includes(cells.length));
    // Read as the first row, it is refused as any row would be.
    if (row) readColors([row.map(nameToLetter), lastRow]);
  }
}

/** A single line of tiles was folded into a square, but may be the last row of a wider board. */
function possibleWidths({ width, tiles }: Board, lineCount: number): number[] {
  return lineCount === 1 ? [width, tiles.length] : [width];
}

/** How the board's rows are written. */
interface RowStyle {
  readonly usesColorNames: boolean;
  /** Commas or the like part the cells, so one cell may be several words. */
  readonly usesFields: boolean;
  readonly hasBareLabel: boolean;
  readonly wordCount: number;
}

function styleOf(row: string, width: number): RowStyle {
  const words = wordsOf(withoutPunctuation(row));
  const isLabelAndRun = words.length === 2 && words[1].length === width;
  return {
    usesColorNames: hasColorName(row),
    usesFields: FIELD_SEPARATOR.test(row),
    hasBareLabel: BARE_LABEL.test(row) && (words.length > width || isLabelAndRun),
    wordCount: words.length,
  };
}

/** Each way to read the line as a row of mistyped tiles. */
function mistypedRowsIn(line: string, style: RowStyle): string[][] {
  const words = wordsOf(line);
  const mayHaveLabel = style.hasBareLabel && words.length === style.wordCount;
  const texts = mayHaveLabel ? [line, line.replace(BARE_LABEL, '')] : [line];

  const lookAlikes = texts.map(cellsOf).filter(areLookAlikes);
  if (!style.usesColorNames || !hasColorWord(line)) return lookAlikes;
  return [...lookAlikes, ...texts.map((text) => namedCellsOf(text, style))];
}

function areLookAlikes(cells: readonly string[]): boolean {
  const nonDigits = cells.filter((cell) => !DIGIT.test(cell));
  return nonDigits.length > 0 && nonDigits.every((cell) => LOOK_ALIKE.test(cell));
}

/** Above `Blue,Gold,Teal`, "Red Red Green" is three cells, and "The red one" is one. */
function namedCellsOf(line: string, { usesFields }: RowStyle): string[] {
  const words = wordsOf(line);
  const isCell = (word: string): boolean => hasColorWord(word) || LOOK_ALIKE.test(word);
  const fields = line
    .split(FIELD_SEPARATOR)
    .map((field) => field.trim())
    .filter(Boolean);
  return !usesFields || (fields.length === 1 && words.every(isCell)) ? words : fields;
}

function withoutPunctuation(line: string): string {
  return line.replace(PUNCTUATION, '');
}
