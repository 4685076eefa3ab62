import { COLOR_LETTERS, COLOR_NAMES } from '../board.js';

// What people and programs write around the tiles. It is taken off only once a board has been
// refused as it stands, so that nothing here can change the reading of one that is accepted.

const COLOR_NAME = new RegExp(`\\b(${COLOR_NAMES.join('|')})\\b`, 'gi');
/** As in 1., 1.0 and 1.000e+00. */
const NEEDLESS_POINT = /(?<=\d)(\.0*|(\.0*)?e\+?0+)(?![\w.])/gi;
const COMMENT = /^ *(#+ |\/\/|sep=)/;
/** As in `board = np.array([[0, 1], [1, 0]], dtype=int)`. */
const NAMED_ARRAY = /^[\p{L}_][^[\n]*(\[\s*\[.*\])[^\]\n]*$/su;
/** As in the headers `A B C` and `V1 V2 V3`. */
const COLUMN_NAME = /\b[a-z]\d*\b/gi;
const BLANK_CORNER = /^(\| \|| ?[\t,;]) ?\w.*[\t,;|] ?\w/;
/** As in `Row 1`, `r1:`, `1)` and `1. `. */
const NUMBERED_LABEL = /^[ |]*(?=\p{L}|\d+(?:[:)]|\. [^.]*$))(\p{L}*) ?(\d+)\b[:.)]? *[,;|\t]? */u;
const NAMED_LABEL = /^[ |]*\p{L}+(:|(?=[\s,;|]+\d)) *[,;|\t]? */u;

/** The lines that hold tiles, or a size, with each tile as one character. */
export function undress(text: string): string[] {
  const lines = (NAMED_ARRAY.exec(text.trim())?.[1] ?? text)
    .replace(
      COLOR_NAME,
      (name) => COLOR_LETTERS[COLOR_NAMES.findIndex((known) => known === name.toLowerCase())],
    )
    .split(/[\n\r\u2028]/)
    .filter((line) => /[^\s,;|]/.test(line) && !COMMENT.test(line));

  const titles: string[] = [];
  while (lines.length > 1 && !withoutLabels(lines) && isTitle(lines[0], lines.at(-1)!))
    titles.push(lines.shift()!);
  const rows = withoutLabels(lines) ?? withoutIndex(lines, titles);
  return rows.map((line) => line.replace(NEEDLESS_POINT, ''));
}

/** A line's tiles, or what stands in their place. */
export function cellsOf(line: string): string[] {
  const words = line.match(/[^\s,;|[\]]+/g) ?? [];
  return words.length === 1 ? [...words[0]] : words;
}

/** A title is not mostly tiles. Nor does it hold a row, or nearly one: that is a slip. */
function isTitle(line: string, row: string): boolean {
  const tile = /\d\W*$/.test(row) ? '\\d' : `[\\d${COLOR_LETTERS}]`;
  const count = (text: string, pattern: string): number =>
    text.match(new RegExp(pattern, 'gi'))?.length ?? 0;
  const [cells, { length }] = [line, row].map((text) => cellsOf(text.replace(NEEDLESS_POINT, '')));
  const spaced = cells.join(' ');

  const isMostlyTiles = count(spaced, tile) * 2 > cells.join('').length;
  const isRowShaped = cells.length === length && !count(line, '[a-z]{2} [a-z]{2}');
  const isSlip =
    count(spaced, `\\b${tile}\\b`) >= (isRowShaped ? 1 : length - 1) ||
    count(line, `\\b${tile}{${length}}\\b`);
  return !isMostlyTiles && !isSlip && !/^[\s[({]*$/.test(line);
}

/** Null unless every line has a label. Numbered ones must count up, or the numbers may be tiles. */
function withoutLabels(lines: readonly string[]): string[] | null {
  const first = NUMBERED_LABEL.exec(lines[0]);
  const isNumbered = lines.every((line, at) => {
    const label = NUMBERED_LABEL.exec(line);
    return first && label && label[1] === first[1] && +label[2] === +first[2] + at;
  });
  const label = isNumbered && lines.length > 1 ? NUMBERED_LABEL : NAMED_LABEL;
  // One letter may be a slip for a digit, unless the labels begin at A.
  const isLabelled =
    lines.every((line) => label.test(line)) && !/^[ |]*[b-z][\s,;|]/i.test(lines[0]);
  // "Week 6" has the form of a label and a tile, but is no row beside longer ones.
  const [title, row] = lines.slice(0, 2).map(cellsOf);
  const isTitled = row?.length > 2 && title.length < 3;
  return isLabelled && !isTitled ? lines.map((line) => line.replace(label, '')) : null;
}

/**
 * A first column that counts up is row numbers if a header names all the others. Under any other
 * line with a blank corner it may be numbers or tiles, so nothing is read.
 */
function withoutIndex(lines: string[], titles: readonly string[]): string[] {
  const rows = lines.map(cellsOf);
  if (!rows.every(([first], at) => +first === +rows[0][0] + at)) return lines;
  if (titles.some((title) => title.match(COLUMN_NAME)?.length === rows[0].length - 1))
    return rows.map((cells) => cells.slice(1).join());
  const hasCorner =
    titles.some((title) => BLANK_CORNER.test(title)) && !BLANK_CORNER.test(lines[0]);
  return hasCorner ? [] : lines;
}
