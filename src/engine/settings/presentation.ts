import type { Board } from '../rules/board.js';
import { PuzzleError, quote } from '../puzzle-error.js';

/** The settings that change what is drawn or shared, and nothing about the game. */
export const PRESENTATION_NAMES = ['symbols', 'highlight', 'shareUrl'] as const;

export type PresentationSettings = Partial<Record<(typeof PRESENTATION_NAMES)[number], string>>;

/** What marks each color, so that nothing depends on hue. */
export type Symbols = 'letters' | 'shapes';

export interface Presentation {
  readonly symbols: Symbols;
  /** The tiles to point at. */
  readonly highlight: ReadonlySet<number>;
  /** The address that Share gives, which may be relative. */
  readonly shareUrl: string | null;
}

export const DEFAULT_PRESENTATION: Presentation = {
  symbols: 'letters',
  highlight: new Set(),
  shareUrl: null,
};

export function readPresentation(
  { symbols = '', highlight = '', shareUrl = '' }: PresentationSettings,
  board: Board,
): Presentation {
  return {
    symbols: readSymbols(symbols),
    highlight: readTiles(highlight, board),
    shareUrl: readAddress(shareUrl.trim()),
  };
}

function readSymbols(text: string): Symbols {
  const symbols = text.trim().toLowerCase() || DEFAULT_PRESENTATION.symbols;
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

/** As in "example.org" or "example.org/daily", which a browser would take for a path. */
const BARE_HOST =
  /^([\p{L}\d-]+\.)+(?!([sx]?html?|php|aspx?|jsp|md)\b)[\p{L}\d]+(:\d+)?([/?#]|$)/iu;

function readAddress(text: string): string | null {
  if (!text) return null;
  const address = BARE_HOST.test(text) ? `https://${text}` : text;
  if (isWebAddress(address)) return address;
  const allowed = 'an address such as https://example.org/daily or /daily';
  throw new PuzzleError('share-url', `share-url must be ${allowed}, not ${quote(text)}.`);
}

function isWebAddress(text: string): boolean {
  try {
    return /^https?:$/.test(new URL(text, 'https://example.org').protocol);
  } catch {
    return false;
  }
}
