import { PuzzleError, quote } from './puzzle-error.js';

/** The settings that change how a board is drawn, and nothing about the game. */
export const MARK_NAMES = ['symbols'] as const;

export type MarkSettings = Partial<Record<(typeof MARK_NAMES)[number], string>>;

/** What marks each color, so that nothing depends on hue. */
export type Symbols = 'letters' | 'shapes';

export interface Marks {
  readonly symbols: Symbols;
}

export function readMarks(settings: MarkSettings): Marks {
  const symbols = settings.symbols?.trim().toLowerCase() || 'letters';
  if (symbols === 'letters' || symbols === 'shapes') return { symbols };
  throw new PuzzleError('symbols', `symbols must be letters or shapes, not ${quote(symbols)}.`);
}
