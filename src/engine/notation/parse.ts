import { checkSize, MIN_COLORS, paletteOf, type Board } from '../board.js';
import { practiceOn, type Puzzle } from '../game.js';
import { PuzzleError } from '../puzzle-error.js';
import { readColors } from './colors.js';
import { undress } from './dressing.js';
import { readGameId } from './game-id.js';
import { checkFirstCells, splitBoard } from './rows.js';
import { readAfterSizeLine } from './size-line.js';

const MAX_LENGTH = 20_000;

/**
 * Reads a board from a game ID, or from rows of digits or color letters.
 * @throws A {@link PuzzleError} that names the cause and the place.
 */
export function parseBoard(text: string): Board {
  if (typeof text !== 'string') throw new PuzzleError('not-text', 'A board must be text.');
  return parsePuzzle(text).board;
}

/** Like `parseBoard`, but keeps a game ID's limit. */
export function parsePuzzle(text: string): Puzzle {
  if (text.length > MAX_LENGTH) {
    throw new PuzzleError('too-long', 'The board is over 20,000 characters long.');
  }
  const puzzle = readLeniently(toPlainText(text));
  if (paletteOf(puzzle.board).length < MIN_COLORS) {
    throw new PuzzleError('one-color', 'The board has one color, so it is already flooded.');
  }
  return puzzle;
}

/** Removes what editors and source code add: wide forms, invisible marks, fences, quotes and padding. */
function toPlainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}|```(csv|tsv|json|text)\b/gu, '')
    .replace(/[ `\p{Quotation_Mark}]+/gu, ' ');
}

function readLeniently(text: string): Puzzle {
  try {
    return readPlainly(text);
  } catch (refusal) {
    try {
      const lines = undress(text);
      const sized = readAfterSizeLine(lines, readRows);
      return sized ? practiceOn(sized) : readPlainly(lines.join('\n') || text);
    } catch (error) {
      // Programs go by the code, so that stays the plain reading's. The cause is the better one.
      const { message, row, column } = error as PuzzleError;
      throw new PuzzleError((refusal as PuzzleError).code, message, row, column);
    }
  }
}

function readPlainly(text: string): Puzzle {
  return readGameId(text.trim()) ?? practiceOn(readRows(text));
}

function readRows(text: string): Board {
  checkFirstCells(text);
  const rows = splitBoard(text.trim());
  if (rows.length === 0) throw new PuzzleError('empty', 'The board has no tiles.');

  const tiles = readColors(rows);
  const width = rows[0].length;
  const ragged = rows.findIndex((cells) => cells.length !== width);
  if (ragged >= 0) {
    const message = `Row ${ragged + 1} has ${rows[ragged].length} tiles where row 1 has ${width}.`;
    throw new PuzzleError('ragged', message, ragged + 1);
  }
  checkSize(width, rows.length);
  return { width, height: rows.length, tiles };
}
