import { MIN_COLORS, paletteOf, type Board } from '../rules/board.js';
import { practiceOn, type Puzzle } from '../rules/game.js';
import { PuzzleError } from '../puzzle-error.js';
import { withoutSurroundings, type BareBoard } from './surroundings.js';
import { checkNothingIsLost } from './false-titles.js';
import { readGameId } from './game-id.js';
import { readRows } from './rows.js';
import { checkTopRowIsNoSize, readAfterSizeLine } from './size-line.js';

const MAX_LENGTH = 20_000;

// `normalize` sorts a run of accents in quadratic time, so a long run is broken up first.
const LONG_RUN_OF_MARKS = /[\p{Mark}\p{Modifier_Letter}]{30}/gu;
const INVISIBLE_BREAK = '\u200c';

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
  const plainText = toPlainText(text);
  const reading = attempt(() => readPlainly(plainText));
  const puzzle = reading instanceof PuzzleError ? readAgain(plainText, reading) : reading;
  if (isOneColor(puzzle.board)) throw oneColorError();
  checkTopRowIsNoSize(plainText, puzzle.board);
  return puzzle;
}

/** Removes what editors and source code add: wide forms, invisible marks, fences, quotes and padding. */
function toPlainText(text: string): string {
  return text
    .replace(LONG_RUN_OF_MARKS, `$&${INVISIBLE_BREAK}`)
    .normalize('NFKC')
    .replace(/\p{Cf}|```(csv|tsv|json|text)\b/gu, '')
    .replace(/[ `\p{Quotation_Mark}]+/gu, ' ');
}

function readPlainly(text: string): Puzzle {
  return readGameId(text.trim()) ?? practiceOn(readRows(text));
}

/**
 * Reads a refused text once more, without what is written around its tiles. Programs go by an
 * error's code, so where this fails too the code stays, and only the cause is the better one.
 */
function readAgain(text: string, refusal: PuzzleError): Puzzle {
  const bare = withoutSurroundings(text);
  if (!bare) throw refusal;

  const reading = attempt(() => readBareBoard(bare));
  const board = reading instanceof PuzzleError ? null : reading.board;
  const loss = attempt(() => checkNothingIsLost(bare, board)) ?? null;

  if (reading instanceof PuzzleError) throw withCode(refusal.code, loss ?? reading);
  if (isOneColor(reading.board)) throw withCode('one-color', loss ?? oneColorError());
  if (loss) throw loss;
  return reading;
}

function readBareBoard({ lines }: BareBoard): Puzzle {
  const board = readAfterSizeLine(lines);
  return board ? practiceOn(board) : readPlainly(lines.join('\n'));
}

function isOneColor(board: Board): boolean {
  return paletteOf(board).length < MIN_COLORS;
}

function oneColorError(): PuzzleError {
  return new PuzzleError('one-color', 'The board has one color, so it is already flooded.');
}

function withCode(code: string, { message, row, column }: PuzzleError): PuzzleError {
  return new PuzzleError(code, message, row, column);
}

/** Gives a refusal as a result. Any other exception is a bug, and is left to go on. */
function attempt<Result>(read: () => Result): Result | PuzzleError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}
