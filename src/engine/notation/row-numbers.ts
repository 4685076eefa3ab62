import { cellsOf } from './cells.js';

/** As in the headers `A B C` and `V1 V2 V3`. */
const COLUMN_NAME = /\b[a-z]\d*\b/gi;
/** As in `,left,right` and `| | left | right |`. */
const BLANK_CORNER = /^(\| \|| ?[\t,;]) ?\w.*[\t,;|] ?\w/;

/**
 * A first column that counts up is row numbers if a header names all the others. Under any other
 * header with a blank corner it may be numbers or tiles.
 */
export function kindOfFirstColumn(
  lines: readonly string[],
  headers: readonly string[],
): 'tiles' | 'row-numbers' | 'unclear' {
  const rows = lines.map(cellsOf);
  if (!firstColumnCountsUp(rows)) return 'tiles';

  const otherColumns = rows[0].length - 1;
  if (headers.some((header) => namesColumns(header, otherColumns))) return 'row-numbers';
  const hasBlankCorner =
    headers.some((header) => BLANK_CORNER.test(header)) && !BLANK_CORNER.test(lines[0]);
  return hasBlankCorner ? 'unclear' : 'tiles';
}

export function withoutRowNumber(line: string): string {
  return cellsOf(line).slice(1).join(',');
}

function firstColumnCountsUp(rows: readonly (readonly string[])[]): boolean {
  if (rows.some((cells) => cells.length === 0)) return false;
  const numbers = rows.map((cells) => Number(cells[0]));
  return numbers.every((number, at) => Number.isFinite(number) && number === numbers[0] + at);
}

function namesColumns(header: string, count: number): boolean {
  const names = header.match(COLUMN_NAME);
  return names !== null && names.length === count;
}
