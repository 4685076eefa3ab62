import { checkSize, toRows, type Board } from '../rules/board.js';
import { errorAt, PuzzleError } from '../puzzle-error.js';
import { readColors } from './colors.js';

const BRACKET = /[[\](){}]/;
const INNER_BRACKETS = /[[({]([^[\](){}]*)[\])}]/;
const OUTER_BRACKETS = /^[[({][\])}]$/;
// The lookbehind tries each run of separators once, and not once from each of its characters.
const TRAILING_SEPARATORS = /(?<![\s,;|/])[\s,;|/]+$/;
const TABLE_RULE = /^[\s|:+]*-[\s|:+-]*$/;

/** Reads a text that is rows of tiles and nothing else. */
export function readRows(text: string): Board {
  checkFirstCells(text);
  const rows = splitBoard(text.trim());
  if (rows.length === 0) throw new PuzzleError('empty', 'The board has no tiles.');

  const tiles = readColors(rows);
  const width = rows[0].length;
  checkWidths(rows, width);
  checkSize(width, rows.length);
  return { width, height: rows.length, tiles };
}

function checkWidths(rows: readonly (readonly string[])[], width: number): void {
  for (const [at, { length }] of rows.entries()) {
    if (length === width) continue;
    const found = `${length} ${length === 1 ? 'tile' : 'tiles'}`;
    throw new PuzzleError('ragged', `Row ${at + 1} has ${found} where row 1 has ${width}.`, at + 1);
  }
}

/** Finds the rows in a written board, and the cells in each. */
function splitBoard(text: string): string[][] {
  const rows = splitRows(text);
  const ruleAt = rows.findIndex((row) => TABLE_RULE.test(row));
  if (ruleAt >= 0) {
    const row = ruleAt + 1;
    const message = `Row ${row} is a table rule, so there may be a header; give the tiles only.`;
    throw new PuzzleError('table-rule', message, row);
  }
  return rows.length === 1 ? splitLine(rows[0]) : rows.map(splitCells);
}

/** In a pasted sheet, a blank first cell would pass for indentation, and shift its row. */
function checkFirstCells(text: string): void {
  const lines = text.split(/[\n\r]/).filter((line) => line.trim());
  const isSheet = new Set(lines.map((line) => line.split('\t').length)).size === 1;
  const beginsBlank = lines.map((line) => /^ ?\t/.test(line));
  if (isSheet && beginsBlank.includes(true) && beginsBlank.includes(false)) {
    throw errorAt('empty-cell', 'the cell is empty', beginsBlank.indexOf(true), 0);
  }
}

function splitRows(text: string): string[] {
  if (BRACKET.test(text)) return splitBrackets(text);
  const lines = tidy(text.split(/[\n\r\u2028]/));
  return lines.length > 1 ? lines : tidy(text.split('/'));
}

function splitBrackets(text: string): string[] {
  // The pieces alternate: outside the inner brackets, then inside.
  const pieces = text.split(INNER_BRACKETS);
  const rows = pieces.filter((_, at) => at % 2 === 1);
  const outside = pieces.filter((_, at) => at % 2 === 0).join('');
  const rest = outside.replace(/[\s,;/]/g, '');
  if (!rest && rows.length === 1) return splitRows(rows[0]);
  if ((!rest || OUTER_BRACKETS.test(rest)) && rows.length !== 1) return tidy(rows);
  throw new PuzzleError(
    'brackets',
    'Brackets must be in pairs around two or more rows, with no other text outside.',
  );
}

/** Drops the separators around each row, and then the empty rows. */
function tidy(rows: string[]): string[] {
  return rows
    .map((row) => row.replace(TRAILING_SEPARATORS, '').replace(/^\s*\|?\s*/, ''))
    .filter(Boolean);
}

/** Between commas a tab is padding. Alone, it ends a spreadsheet's cell, which may be empty. */
function splitFields(row: string): string[] {
  return row.split(/[,;|]/.test(row) ? /\s*[,;|]\s*|\s+/ : / ?\t ?|\s/);
}

function splitCells(row: string): string[] {
  const fields = splitFields(row);
  return fields.length > 1 ? fields : [...row];
}

/** With no row breaks, several runs are the rows, and single tiles make a square. */
function splitLine(line: string): string[][] {
  const cells = splitCells(line);
  if (cells.every((cell) => cell.length > 1)) return cells.map(splitCells);

  // A wrong tile is a likelier cause than a wrong count, so it is reported first.
  readColors([cells]);

  // In "0 1 2; 1 2 0", a second kind of separator shows where the rows end.
  const cellGap = /\W+/.exec(line)?.[0].trim();
  const rows = line.replace(/\W+/g, (gap) => (gap.trim() === cellGap ? '' : '/')).split('/');
  if (rows.length > 1) return rows.map(splitCells);

  const width = Math.sqrt(cells.length);
  if (Number.isInteger(width)) return toRows(cells, width);
  throw new PuzzleError('not-square', `${cells.length} tiles make no square; separate the rows.`);
}
