import { cellsOf } from './cells.js';

/** As in `Row 1`, `r1:`, `1)` and `1. `. */
const NUMBERED_LABEL = /^[ |]*(?=\p{L}|\d+(?:[:)]|\. [^.]*$))(\p{L}*) ?(\d+)\b[:.)]? *[,;|\t]? */u;
/** As in `top:`, or `top` before a digit. */
const NAMED_LABEL = /^[ |]*\p{L}+(:|(?=[\s,;|]+\d)) *[,;|\t]? */u;
/** One letter may be a slip for a digit, unless the labels begin at A. */
const LONE_LETTER_AFTER_A = /^[ |]*[b-z][\s,;|]/i;
/** "Week 6" is two cells, and so has the form of a label and a tile. */
const CELLS_OF_SHORT_TITLE = 2;

/**
 * Makes a function that gives the pattern of the labels on all lines from `top` down, or null
 * unless each has one. The lines are searched once, from the bottom, however many tops are tried.
 */
export function labelFinderFor(lines: readonly string[]): (top: number) => RegExp | null {
  const last = lines.length - 1;
  let numberedFrom = last;
  while (numberedFrom > 0 && countsUp(lines[numberedFrom - 1], lines[numberedFrom])) numberedFrom--;
  let namedFrom = lines.length;
  while (namedFrom > 0 && NAMED_LABEL.test(lines[namedFrom - 1])) namedFrom--;

  return (top) => {
    if (LONE_LETTER_AFTER_A.test(lines[top])) return null;
    if (top < last && isShortTitle(lines[top], lines[top + 1])) return null;
    if (top < last && top >= numberedFrom) return NUMBERED_LABEL;
    return top >= namedFrom ? NAMED_LABEL : null;
  };
}

/** Numbered labels must share their word and count up, or the numbers may be tiles. */
function countsUp(line: string, nextLine: string): boolean {
  const label = NUMBERED_LABEL.exec(line);
  const nextLabel = NUMBERED_LABEL.exec(nextLine);
  if (!label || !nextLabel) return false;
  const [, word, number] = label;
  const [, nextWord, nextNumber] = nextLabel;
  return nextWord === word && Number(nextNumber) === Number(number) + 1;
}

function isShortTitle(line: string, nextLine: string): boolean {
  return (
    cellsOf(line).length <= CELLS_OF_SHORT_TITLE && cellsOf(nextLine).length > CELLS_OF_SHORT_TITLE
  );
}
