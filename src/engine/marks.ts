import type { Board } from './board.js';
import { PuzzleError, quote } from './puzzle-error.js';

/** The settings that change how a board is drawn, and nothing about the game. */
export const MARK_NAMES = ['symbols', 'highlight'] as const;

export type MarkSettings = Partial<Record<(typeof MARK_NAMES)[number], string>>;

/** What marks each color, so that nothing depends on hue. */
export type Symbols = 'letters' | 'shapes';

export interface Marks {
  readonly symbols: Symbols;
  /** The tiles to point at. */
  readonly highlight: ReadonlySet<number>;
}

export const NO_MARKS: Marks = { symbols: 'letters', highlight: new Set() };

export function readMarks({ symbols = '', highlight = '' }: MarkSettings, board: Board): Marks {
  return { symbols: readSymbols(symbols), highlight: readTiles(highlight, board) };
}

function readSymbols(text: string): Symbols {
  const symbols = text.trim().toLowerCase() || NO_MARKS.symbols;
  if (symbols === 'letters' || symbols === 'shapes') return symbols;
  throw new PuzzleError('symbols', `symbols must be letters or shapes, not ${quote(text)}.`);
}

/** An array arrives here as JSON, so its brackets and quotes part tiles too. */
function readTiles(text: string, { tiles }: Board): Set<number> {
  const words = text.match(/[^\s,[\]"]+/g) ?? [];
  const wrong = words.find((word) => !/^\d+$/.test(word) || Number(word) >= tiles.length);
  if (wrong === undefined) return new Set(words.map(Number));
  const allowed = `tiles by number, from 0 to ${tiles.length - 1}, parted by spaces or commas`;
  throw new PuzzleError('highlight', `highlight takes ${allowed}, not ${quote(wrong)}.`);
}
