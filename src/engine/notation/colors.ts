import { COLOR_LETTERS, COLOR_NAMES } from '../rules/board.js';
import { errorAt, quote } from '../puzzle-error.js';
import { isOtherColor } from './color-words.js';

const DIGIT = /^\d$/;
const LETTER = new RegExp(`^[${COLOR_LETTERS}]$`, 'i');

/** Turns rows of cells into color ids, row by row. */
export function readColors(rows: readonly (readonly string[])[]): number[] {
  const usesDigits = rows.some((cells) => cells.some((cell) => DIGIT.test(cell)));

  return rows.flatMap((cells, row) =>
    cells.map((cell, column) => {
      if (DIGIT.test(cell)) return Number(cell);
      if (!cell) throw errorAt('empty-cell', 'the cell is empty', row, column);
      if (!LETTER.test(cell)) throw errorAt('not-a-color', whyNoColor(cell), row, column);
      // Among digits, an "l" or an "S" is more likely a slip for 1 or 5 than Lime or Silver.
      if (usesDigits) {
        throw errorAt('mixed', `${quote(cell)} is a letter among digits`, row, column);
      }
      return COLOR_LETTERS.indexOf(cell.toUpperCase());
    }),
  );
}

function whyNoColor(cell: string): string {
  return isOtherColor(cell)
    ? `${quote(cell)} is not one of the colors, which are ${COLOR_NAMES.join(', ')}`
    : `${quote(cell)} is not a color; give the tiles only, as 0 to 9 or ${COLOR_LETTERS}`;
}
