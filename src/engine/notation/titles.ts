import { COLOR_LETTERS } from '../rules/board.js';
import { cellsOf, withoutNeedlessPoints } from './cells.js';

const ENDS_IN_DIGIT = /\d\W*$/;
const PHRASE = /[a-z]{2} [a-z]{2}/i;
const OPENING_BRACKETS = /^[\s[({]*$/;

/**
 * Makes the test for a title or header above rows like this one. A title is not mostly tiles. Nor
 * does it hold a row, or nearly one: that is a row with a typing mistake in it.
 */
export function titleTestFor(row: string): (line: string) => boolean {
  const width = cellsOf(withoutNeedlessPoints(row)).length;
  const tile = ENDS_IN_DIGIT.test(row) ? '\\d' : `[\\d${COLOR_LETTERS}]`;
  const anyTile = new RegExp(tile, 'gi');
  const loneTile = new RegExp(`\\b${tile}\\b`, 'gi');
  const wholeRow = new RegExp(`\\b${tile}{${width}}\\b`, 'i');

  return (line) => {
    const cells = cellsOf(withoutNeedlessPoints(line));
    const characters = cells.join('');
    const isMostlyTiles = countMatches(characters, anyTile) > characters.length / 2;

    const isRowShaped = cells.length === width && !PHRASE.test(line);
    const tilesOfNearRow = isRowShaped ? 1 : width - 1;
    const isNearRow = countMatches(cells.join(' '), loneTile) >= tilesOfNearRow;

    return !isMostlyTiles && !isNearRow && !wholeRow.test(line) && !OPENING_BRACKETS.test(line);
  };
}

function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
