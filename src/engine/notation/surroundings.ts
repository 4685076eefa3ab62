import { withoutNeedlessPoints } from './cells.js';
import { namesToLetters } from './color-words.js';
import { labelFinderFor } from './labels.js';
import { kindOfFirstColumn, withoutRowNumber } from './row-numbers.js';
import { titleTestFor } from './titles.js';

// What people and programs write around the tiles. It is taken off only once a board has been
// refused as it stands, so that nothing here can change the reading of one that is accepted.

const LINE_BREAK = /[\n\r\u2028]/;
const ONLY_SEPARATORS = /^[\s,;|]*$/;
const COMMENT = /^ *(#+ |\/\/|sep=)/;
/** As in `board = np.array([[0, 1], [1, 0]], dtype=int)`. */
const NAMED_ARRAY = /^[\p{L}_][^[\n]*(\[\s*\[.*\])[^\]\n]*$/su;

export interface BareBoard {
  /** The lines that hold tiles, or a size, with each tile as one character. Never empty. */
  readonly lines: readonly string[];
  /** What was taken off before the first row, as it was written. */
  readonly titles: readonly string[];
  /** The last line as it was written, which shows what a row looks like. */
  readonly sampleRow: string;
  /** Whether a first column of row numbers was taken off. */
  readonly hasRowNumbers: boolean;
}

/** Parts the tiles from what is around them. Null if there are none, or it is unclear which. */
export function withoutSurroundings(text: string): BareBoard | null {
  const written = linesOf(text);
  if (written.length === 0) return null;
  const lines = written.map(namesToLetters);
  const last = lines.length - 1;

  const labelFrom = labelFinderFor(lines);
  const isTitle = titleTestFor(lines[last]);
  let top = 0;
  while (top < last && !labelFrom(top) && isTitle(lines[top])) top++;

  const label = labelFrom(top);
  const body = lines.slice(top);
  const firstColumn = label ? 'labels' : kindOfFirstColumn(body, lines.slice(0, top));
  if (firstColumn === 'unclear') return null;
  const hasRowNumbers = firstColumn === 'row-numbers';

  const rows = body
    .map((line) => (label ? line.replace(label, '') : line))
    .map((line) => (hasRowNumbers ? withoutRowNumber(line) : line))
    .map(withoutNeedlessPoints);
  if (rows.every((row) => row === '')) return null;

  const titles = written.slice(0, top);
  // A line that holds the whole board has no rows to label, so its label is a title.
  const loneLabel = body.length === 1 ? label?.exec(body[0]) : null;
  if (loneLabel) titles.push(loneLabel[0]);
  return { lines: rows, titles, sampleRow: written[last], hasRowNumbers };
}

function linesOf(text: string): string[] {
  const content = NAMED_ARRAY.exec(text.trim())?.[1] ?? text;
  return content
    .split(LINE_BREAK)
    .filter((line) => !ONLY_SEPARATORS.test(line) && !COMMENT.test(line));
}
