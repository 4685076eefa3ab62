import { MAX_COLORS, MIN_COLORS, type Board } from '../../engine/board.js';
import { MAX_MOVES, type Mode } from '../../engine/game.js';
import { gameIdOf, readGameId, readLimit } from '../../engine/notation/game-id.js';
import { readWholeNumber } from '../../engine/notation/number.js';
import { parseBoard } from '../../engine/notation/parse.js';
import { finish } from '../../engine/pausable.js';
import { boardFrom, readDifficulty } from '../../engine/recipe.js';
import { DEFAULT_BOARD, isDaily, localDate } from '../../engine/settings.js';
import { LANGUAGE_CODES } from '../languages.js';

export const LANGUAGES: Record<string, string> = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, new Intl.DisplayNames('en', { type: 'language' }).of(code)!]),
);
export const THEMES = { '': 'Automatic', light: 'Light', dark: 'Dark' };
export const DIFFICULTIES = { '': 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' };
export const MODES = { challenge: 'Challenge', practice: 'Practice' };

/** The longest title that fits a SCORM manifest's field with room to spare. */
export const MAX_TITLE = 100;

/** All that the author has chosen. */
export interface Design {
  /** As painted, so it may have one color only. For a daily puzzle, today's. */
  readonly board: Board;
  /** The generator's seed and number of colors. */
  readonly seed: string;
  readonly colors: number;
  readonly difficulty: keyof typeof DIFFICULTIES;
  readonly daily: boolean;
  readonly title: string;
  readonly mode: Mode;
  readonly slack: number;
  /** A pasted game ID's limit, until the search lets it become slack. Otherwise 0. */
  readonly pastedLimit: number;
  readonly persist: boolean;
  readonly lang: string;
  readonly theme: keyof typeof THEMES;
  /** Where the author will upload the puzzle's page. */
  readonly address: string;
}

/** A design whose board has been solved. */
export interface SolvedDesign extends Design {
  readonly limit: number;
}

export const FIRST_DESIGN: Design = {
  board: parseBoard(DEFAULT_BOARD),
  seed: '',
  colors: 4,
  difficulty: '',
  daily: false,
  title: '',
  mode: 'challenge',
  slack: 0,
  pastedLimit: 0,
  persist: false,
  lang: 'en',
  theme: '',
  address: '',
};

export function titleOf({ title }: Design): string {
  return title.trim().slice(0, MAX_TITLE) || 'Flood-It';
}

export function readSlack(text: string): number {
  return readWholeNumber('Extra moves', text || '0', 0, MAX_MOVES);
}

export function readColorCount(text: string): number {
  return readWholeNumber('Colors', text, MIN_COLORS, MAX_COLORS);
}

/** The design with the board that a seed gives at its size. */
export function withSeed(design: Design, seed: string): Design {
  const { board, colors } = design;
  const daily = isDaily(seed);
  const text = daily ? localDate() : seed.trim();
  const shape = { width: board.width, height: board.height, colors };
  const difficulty = design.difficulty ? readDifficulty(design.difficulty, shape) : undefined;
  return { ...design, daily, board: finish(boardFrom({ seed: text, ...shape, difficulty })) };
}

/** Keeps the tiles that still fit, and fills new ones with `color`. */
export function resized(board: Board, width: number, height: number, color: number): Board {
  const tiles = Array.from({ length: width * height }, (_, tile) => {
    const [row, column] = [Math.floor(tile / width), tile % width];
    return row < board.height && column < board.width
      ? board.tiles[row * board.width + column]
      : color;
  });
  return { width, height, tiles };
}

/** The design as a URL fragment, which no server sees. Defaults are left out. */
export function toFragment(design: Design): string {
  const fragment = new URLSearchParams({ board: gameIdOf({ board: design.board }) });
  for (const [name, value] of Object.entries(design) as [keyof Design, string][]) {
    if (name !== 'board' && value !== FIRST_DESIGN[name]) fragment.set(name, value);
  }
  return `#${fragment}`;
}

/** @throws A PuzzleError if the address has been damaged. */
export function fromFragment(hash: string): Design {
  const fragment = new URLSearchParams(hash.slice(1));
  const text = (name: keyof Design): string => fragment.get(name) ?? '';
  const choice = <Key extends string>(name: keyof Design, options: Record<Key, string>): Key => {
    const keys = Object.keys(options) as Key[];
    return keys.find((key) => key === text(name)) ?? keys[0];
  };

  const design: Design = {
    board: readGameId(text('board'))?.board ?? parseBoard(text('board') || DEFAULT_BOARD),
    seed: text('seed'),
    colors: text('colors') ? readColorCount(text('colors')) : FIRST_DESIGN.colors,
    difficulty: choice('difficulty', DIFFICULTIES),
    daily: text('daily') === 'true',
    title: text('title'),
    mode: choice('mode', MODES),
    slack: readSlack(text('slack')),
    pastedLimit: text('pastedLimit') ? readLimit(text('pastedLimit')) : 0,
    persist: text('persist') === 'true',
    lang: choice('lang', LANGUAGES),
    theme: choice('theme', THEMES),
    address: text('address'),
  };
  return design.daily ? withSeed(design, 'daily') : design;
}
