import { COLOR_LETTERS, COLOR_NAMES } from '../board.js';

// What people and programs write around the tiles. It is taken off only once a board has been
// refused as it stands, so that nothing here can change the reading of one that is accepted.

const COLOR_NAME = new RegExp(`\\b(${COLOR_NAMES.join('|')})\\b`, 'gi');
/** As in 1., 1.0 and 1.000e+00. */
const NEEDLESS_POINT = /(?<=\d)(\.0*|(\.0*)?e\+?0+)(?![\w.])/gi;
const COMMENT = /^ *(#+ |\/\/|sep=)/;
/** As in `board = np.array([[0, 1], [1, 0]], dtype=int)`. */
const NAMED_ARRAY = /^[\p{L}_][^[\n]*(\[\s*\[.*\])[^\]\n]*$/su;
/** As in `Row 1`, `r1:`, `1)` and `1. `. */
const NUMBERED_LABEL = /^[ |]*(?:\p{L}+ ?(\d+)\b[:.)]?|(\d+)(?:[:)]|\.(?= [^.]*$))) *[,;|\t]? */u;
const NAMED_LABEL = /^[ |]*(\p{L}+:|\p{L}{2,}(?=[\s,;|]+\d)) *[,;|\t]? */u;

/** The lines that hold tiles, or a size, with each tile as one character. */
export function undress(text: string): string[] {
  const lines = (NAMED_ARRAY.exec(text.trim())?.[1] ?? text)
    .replace(
      COLOR_NAME,
      (name) => COLOR_LETTERS[COLOR_NAMES.findIndex((known) => known === name.toLowerCase())],
    )
    .split(/[\n\r\u2028]/)
    .filter((line) => /[^\s,;|]/.test(line) && !COMMENT.test(line));

  while (lines.length > 1 && !withoutLabels(lines) && isTitle(lines[0], lines.at(-1)!))
    lines.shift();
  return (withoutLabels(lines) ?? lines).map((line) => line.replace(NEEDLESS_POINT, ''));
}

/** A line's tiles, or what stands in their place. */
export function cellsOf(line: string): string[] {
  const words = line.match(/[^\s,;|[\]]+/g) ?? [];
  return words.length === 1 ? [...words[0]] : words;
}

/** A title is not mostly tiles. Nor is it shaped like a row with a tile in it: that is a slip. */
function isTitle(line: string, row: string): boolean {
  const tile = /\d[\W]*$/.test(row) ? /\d/ : new RegExp(`[\\d${COLOR_LETTERS}]`, 'i');
  const [cells, rowCells] = [line, row].map((text) => cellsOf(text.replace(NEEDLESS_POINT, '')));
  const characters = [...cells.join('')];
  const isMostlyTiles =
    characters.filter((character) => tile.test(character)).length * 2 > characters.length;
  const tiles = cells.filter((cell) => cell.length === 1 && tile.test(cell)).length;
  const isSlip = tiles > 0 && (cells.length === rowCells.length || tiles >= rowCells.length - 1);
  return !isMostlyTiles && !isSlip && !/^[\s[({]*$/.test(line);
}

/** Null unless every line has a label. Numbers in labels must count up, or they may be tiles. */
function withoutLabels(lines: readonly string[]): string[] | null {
  const numbers = lines.map((line) => Number(NUMBERED_LABEL.exec(line)?.slice(1).join('')));
  const isNumbered = lines.length > 1 && numbers.every((number, at) => number === numbers[0] + at);
  const label = isNumbered ? NUMBERED_LABEL : NAMED_LABEL;
  return lines.every((line) => label.test(line))
    ? lines.map((line) => line.replace(label, ''))
    : null;
}
