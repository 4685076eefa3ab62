import { paletteOf, type Board } from '../rules/board.js';
import { ENGLISH_LABELS, isSameName, lettersIn, type ColorLabels } from '../rules/color-labels.js';
import { legalRoute, moveError, type GivenMove } from '../rules/legal-route.js';
import { quote } from '../puzzle-error.js';

export const ROUTE_NAMES = ['optimal', 'largest-region', 'commonest-color'] as const;

export type RouteName = (typeof ROUTE_NAMES)[number];

const NUMBER_AMONG_NAMES =
  'is a number among color names, and may be a count or an id. Write names alone, or ids alone';

/** Reads color names, letters or ids with any separators, or the name of a route. */
export function readMoves(
  text: string,
  board: Board,
  labels: ColorLabels = ENGLISH_LABELS,
): number[] | RouteName {
  const letters = lettersIn(text).join('');
  const name = ROUTE_NAMES.find((name) => lettersIn(name).join('') === letters);
  return name ?? legalRoute(board, movesIn(text, board, labels), { names: labels.names });
}

/** One at a time, so that the first fault is reported, whether of spelling or of play. */
function* movesIn(text: string, board: Board, labels: ColorLabels): Generator<GivenMove> {
  const { names, letters } = labels;
  // A color that the board lacks may have the name that an author has given to another.
  const ids = [...paletteOf(board), ...names.keys()];
  const colorNamed = (word: string): number | undefined =>
    ids.find((id) => isSameName(names[id], word));
  const colorOf = (symbol: string): number =>
    letters.includes(symbol) || !/^\d$/.test(symbol) ? letters.indexOf(symbol) : Number(symbol);

  const words = text.normalize().match(wordPattern(labels)) ?? [];
  const hasNames = words.some((word) => colorNamed(word) !== undefined);
  let count = 0;
  for (const word of words) {
    const named = colorNamed(word);
    const symbols = lettersIn(word);
    const colors = named === undefined ? symbols.map(colorOf) : [named];
    if (hasNames && named === undefined && /^\d/.test(word))
      throw moveError(count, quote(word), NUMBER_AMONG_NAMES);
    // Among names a word is one move, or the "vs" of "Coral vs Blue" would be Violet and Silver.
    if (colors.includes(-1) || (hasNames && colors.length > 1)) {
      throw moveError(count, quote(word), notAColor(names));
    }
    for (const [at, color] of colors.entries()) {
      yield {
        color,
        written: colors.length > 1 ? `${symbols[at]} in ${quote(word)}` : quote(word),
      };
    }
    count += colors.length;
  }
}

/** A name may be several words or a picture. The longest is tried first, so that "Sky blue" is not "Sky". */
function wordPattern({ names, letters }: ColorLabels): RegExp {
  const literal = (label: string): string =>
    label
      .normalize()
      .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      .replace(/ /g, '\\s+');
  const wholeNames = [...names].sort((a, b) => b.length - a.length).map(literal);
  const inWord = '\\p{L}\\p{N}';
  return new RegExp(
    `(?:${wholeNames.join('|')})(?![${inWord}\\p{M}])|[${inWord}][${inWord}\\p{M}]*|${letters.map(literal).join('|')}`,
    'giu',
  );
}

function notAColor([first, second, third, fourth]: readonly string[]): string {
  return (
    `is not a color of this game. Write names such as ${first}, ${second}, ${third} and ${fourth}, their letters, or ids from 0, ` +
    `or else the name of one route: ${ROUTE_NAMES.join(', ')}`
  );
}
