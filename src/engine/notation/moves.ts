import { COLOR_LETTERS, colorOfSymbol, type Board } from '../rules/board.js';
import { legalRoute, moveError, type GivenMove } from '../rules/legal-route.js';
import { quote } from '../puzzle-error.js';
import { nameToLetter } from './color-words.js';

export const ROUTE_NAMES = ['optimal', 'largest-region', 'commonest-color'] as const;

export type RouteName = (typeof ROUTE_NAMES)[number];

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const COLOR_SYMBOLS = new RegExp(`^[\\d${COLOR_LETTERS}]+$`);

const NOT_A_COLOR =
  'is not a color of this game. Write names such as Blue, Coral, Gold and Teal, their letters, or ids from 0, ' +
  `or else the name of one route: ${ROUTE_NAMES.join(', ')}`;
const NUMBER_AMONG_NAMES =
  'is a number among color names, and may be a count or an id. Write names alone, or ids alone';

/** Reads color names, letters or ids with any separators, or the name of a route. */
export function readMoves(text: string, board: Board): number[] | RouteName {
  const symbols = symbolsOf(text);
  const name = ROUTE_NAMES.find((name) => symbolsOf(name) === symbols);
  return name ?? legalRoute(board, movesIn(text.match(WORD) ?? []));
}

/** One at a time, so that the first fault is reported, whether of spelling or of play. */
function* movesIn(words: readonly string[]): Generator<GivenMove> {
  const hasNames = words.some(isColorName);
  let count = 0;
  for (const word of words) {
    const symbols = symbolsOf(nameToLetter(word));
    if (hasNames && /^\d/.test(symbols)) throw moveError(count, quote(word), NUMBER_AMONG_NAMES);
    // Among names a word is one move, or the "vs" of "Coral vs Blue" would be Violet and Silver.
    if (!COLOR_SYMBOLS.test(symbols) || (hasNames && symbols.length > 1)) {
      throw moveError(count, quote(word), NOT_A_COLOR);
    }
    for (const symbol of symbols) {
      const color = colorOfSymbol(symbol);
      yield { color, written: symbols.length > 1 ? `${symbol} in ${quote(word)}` : quote(word) };
    }
    count += symbols.length;
  }
}

function isColorName(word: string): boolean {
  return nameToLetter(word) !== word;
}

function symbolsOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
}
