import { unparse } from 'papaparse';
import type { PuzzleSet } from '../assignment/assignment.js';
import { isFlagged, notesOn, outcomeOf, type Row } from './rows.js';

/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = '\ufeff';
const PUZZLE_COLUMNS = ['result', 'moves in the win', 'moves tried', 'strikes'];

/** A flagged line has its cause and no figures, so that nothing takes it for a zero. */
export function csvOf({ puzzles }: PuzzleSet, rows: readonly Row[]): string {
  const fields = [
    ...['Name', 'Score', 'Done', 'Note'],
    ...puzzles.flatMap((_, index) => PUZZLE_COLUMNS.map((name) => `Puzzle ${index + 1} ${name}`)),
  ];
  const data = rows.map((row) => {
    if (isFlagged(row)) return [row.name, '', '', `Not counted. ${row.cause} ${row.detail}`.trim()];
    const results = row.results.flatMap((result) => {
      const { wonIn, tried, struck } = result.attempt;
      return [outcomeOf(result), wonIn || '', tried, struck];
    });
    return [row.name, row.score, row.isDone ? 'Yes' : 'No', notesOn(row).join('; '), ...results];
  });
  // Quotes keep a name whole where a spreadsheet parts cells at semicolons.
  const quotes = (value: unknown): boolean => typeof value === 'string';
  return BYTE_ORDER_MARK + unparse({ fields, data }, { escapeFormulae: true, quotes });
}
