import { COLOR_LETTERS, type Board } from '../board.js';
import { MAX_MOVES } from '../game.js';
import { PuzzleError, quote } from '../puzzle-error.js';

const ROUTE_NAMES = ['optimal', 'largest-region', 'commonest-color'] as const;

export type RouteName = (typeof ROUTE_NAMES)[number];

/** Reads digits or color letters with any separators, or the name of a route. */
export function readMoves(text: string, { tiles }: Board): number[] | RouteName {
  const symbolsOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
  const symbols = symbolsOf(text);
  const name = ROUTE_NAMES.find((name) => symbolsOf(name) === symbols);
  if (name) return name;

  let regionColor = tiles[0];
  return Array.from(symbols, (symbol, index) => {
    const color = /\d/.test(symbol) ? Number(symbol) : COLOR_LETTERS.indexOf(symbol);
    const fault =
      (index === MAX_MOVES && `is past the limit of ${MAX_MOVES}`) ||
      (color === regionColor && 'is already the color of the region') ||
      (!tiles.includes(color) && 'is not a color of this board');
    if (fault) throw new PuzzleError('moves', `Move ${index + 1}, ${quote(symbol)}, ${fault}.`);
    return (regionColor = color);
  });
}
