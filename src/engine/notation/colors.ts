import { COLOR_LETTERS } from '../board.js';
import { errorAt, quote } from '../puzzle-error.js';

const DIGIT = /^\d$/;
const LETTER = new RegExp(`^[${COLOR_LETTERS}]$`, 'i');

/** Turns rows of cells into color ids, row by row. */
export function readColors(rows: readonly (readonly string[])[]): number[] {
  const usesDigits = rows.some((cells) => cells.some((cell) => DIGIT.test(cell)));

  return rows.flatMap((cells, row) =>
    cells.map((cell, column) => {
      if (DIGIT.test(cell)) return Number(cell);
      if (!cell) throw errorAt('empty-cell', 'the cell is empty', row, column);
      if (!LETTER.test(cell)) {
        const advice = `give the tiles only, as 0 to 9 or ${COLOR_LETTERS}`;
        throw errorAt('not-a-color', `${quote(cell)} is not a color; ${advice}`, row, column);
      }
      // Among digits, an "l" or an "S" is more likely a slip for 1 or 5 than Lime or Silver.
      if (usesDigits) {
        throw errorAt('mixed', `${quote(cell)} is a letter among digits`, row, column);
      }
      return COLOR_LETTERS.indexOf(cell.toUpperCase());
    }),
  );
}
