import { MAX_COLORS, MIN_COLORS, paletteOf, type Board } from '../../engine/rules/board.js';
import { MAX_MOVES, type Mode } from '../../engine/rules/game.js';
import { seededBoard } from '../../engine/generate/seeded-board.js';
import { readWholeNumber } from '../../engine/notation/number.js';
import { parseBoard } from '../../engine/notation/parse.js';
import { DEFAULT_BOARD } from '../../engine/settings/settings.js';
import type { Palette } from '../../engine/settings/palette.js';
import { UNTITLED, type DoneStatus } from '../assignment/assignment.js';
import { LANGUAGE_CODES } from '../shared/languages.js';
import type { KeptMeasure } from './kept-measure.js';

export const LANGUAGES: Record<string, string> = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, new Intl.DisplayNames('en', { type: 'language' }).of(code)!]),
);
export const THEMES = { '': 'Automatic', light: 'Light', dark: 'Dark' };
export const DIFFICULTIES = { '': 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' };
export const SYMBOLS = { letters: 'Letters', shapes: 'Shapes' };
export const DESTINATIONS = {
  '': '',
  class: 'A link for a class',
  course: 'A course system',
  wordpress: 'WordPress',
  site: 'Another site',
  paper: 'Paper',
};
export const MODES = { challenge: 'Challenge', practice: 'Practice' };
export const FIGURE_MODES = { diagram: 'A still diagram', replay: 'A replay' };
export const DONE_STATUSES: Record<DoneStatus, string> = {
  completed: 'Completed',
  passed: 'Passed',
};

/** The longest title that fits a SCORM manifest's field with room to spare. */
export const MAX_TITLE = 100;

export interface PuzzleDesign {
  /** One board for all, a new one every day, or one drawn for each learner. */
  readonly kind: 'fixed' | 'daily' | 'drawn';
  /** As painted, so it may have one color only. If it is not fixed, today's or a sample. */
  readonly board: Board;
  /** Decides its drawn boards, and stays with it when the set is reordered. No two are the same. */
  readonly number: number;
  /** The generator's settings. Its size is the board's. */
  readonly seed: string;
  readonly colors: number;
  readonly difficulty: keyof typeof DIFFICULTIES;
  /** The seed that Generate was pressed with, until its board is made. Otherwise empty. */
  readonly awaitedSeed: string;
  readonly slack: number;
  /** A pasted game ID's limit, until the search lets it become slack. Otherwise 0. */
  readonly pastedLimit: number;
  /** What was found for this board, if it is a large one. It takes the place of a new search. */
  readonly keptMeasure: KeptMeasure | null;
  /** What it was before it became daily or drawn, and is again when that is undone. */
  readonly own: OwnBoard | null;
  /** For a daily, this takes the place of the design's `persist`. */
  readonly keepsStreak: boolean;
}

export type OwnBoard = Pick<PuzzleDesign, 'board' | 'difficulty' | 'pastedLimit' | 'keptMeasure'>;

/** All that the author has chosen. */
export interface Design {
  readonly puzzles: readonly PuzzleDesign[];
  /** The index of the one being edited. */
  readonly selected: number;
  /** Names the set in its learners' browsers. It stays the same through every edit. */
  readonly code: string;
  /** With a learner's ID, this decides the drawn boards. */
  readonly draw: string;
  /** How many wins make the set done. 0 is all of them, however many are added. */
  readonly doneAt: number;
  readonly doneStatus: DoneStatus;
  readonly title: string;
  readonly mode: Mode;
  /** Whether it is a board to show, and not to play. The next four wait here while it is not. */
  readonly isFigure: boolean;
  readonly shownAs: keyof typeof FIGURE_MODES;
  /** How many moves a replay shows at first. */
  readonly opensAfter: number;
  /** As played and as clicked, so the board may have changed since. See figure.ts. */
  readonly moves: readonly number[];
  readonly marks: readonly number[];
  readonly persist: boolean;
  readonly lang: string;
  readonly symbols: keyof typeof SYMBOLS;
  /** As typed, so its names may be ones that a game would refuse. See colors.ts. */
  readonly palette: Palette;
  readonly theme: keyof typeof THEMES;
  /** Empty until the author says where the puzzle goes. */
  readonly destination: keyof typeof DESTINATIONS;
  /** Where the author will upload the puzzle's page. */
  readonly address: string;
}

export interface SolvedPuzzle extends PuzzleDesign {
  readonly route: readonly number[];
  readonly limit: number;
}

/** A design in which a route through every board is known. */
export interface SolvedDesign extends Design {
  readonly puzzles: readonly SolvedPuzzle[];
}

export const FIRST_PUZZLE: PuzzleDesign = {
  kind: 'fixed',
  board: parseBoard(DEFAULT_BOARD),
  number: 1,
  seed: '',
  colors: 4,
  difficulty: '',
  awaitedSeed: '',
  slack: 0,
  pastedLimit: 0,
  keptMeasure: null,
  own: null,
  keepsStreak: true,
};

export const FIRST_DESIGN: Design = {
  puzzles: [FIRST_PUZZLE],
  selected: 0,
  code: '',
  draw: '',
  doneAt: 0,
  doneStatus: 'completed',
  title: '',
  mode: 'challenge',
  isFigure: false,
  shownAs: 'diagram',
  opensAfter: 0,
  moves: [],
  marks: [],
  persist: false,
  lang: 'en',
  symbols: 'letters',
  palette: [],
  theme: '',
  destination: '',
  address: '',
};

export function titleOf({ title }: Design): string {
  return title.trim().slice(0, MAX_TITLE) || UNTITLED;
}

/** What the author is making. */
export type Making = 'puzzle' | 'set' | 'daily' | 'figure';

export function makingOf(design: Design): Making {
  if (design.isFigure) return 'figure';
  if (isDailyDesign(design)) return 'daily';
  return design.puzzles.length > 1 ? 'set' : 'puzzle';
}

/** Whether it takes more than one element's attributes to say. */
export function isAssignment({ puzzles }: Design): boolean {
  return puzzles.length > 1 || puzzles[0].kind === 'drawn';
}

export function winsNeeded({ doneAt, puzzles }: Design): number {
  return Math.min(doneAt || Infinity, puzzles.length);
}

export function hasDrawnPuzzle({ puzzles }: Design): boolean {
  return puzzles.some(({ kind }) => kind === 'drawn');
}

export function isDailyDesign({ puzzles }: Design): boolean {
  return puzzles[0].kind === 'daily';
}

/** Whether a reader's browser is to keep their run. */
export function isKept(design: Design): boolean {
  if (design.isFigure) return false;
  return isDailyDesign(design) ? design.puzzles[0].keepsStreak : design.persist;
}

export function isOneColor({ board }: PuzzleDesign): boolean {
  return paletteOf(board).length < MIN_COLORS;
}

export function readSlack(text: string): number {
  return readWholeNumber('Extra moves', text || '0', 0, MAX_MOVES);
}

export function readColorCount(text: string): number {
  return readWholeNumber('Colors', text, MIN_COLORS, MAX_COLORS);
}

export function readPuzzleNumber(text: string): number {
  return readWholeNumber('A puzzle’s number', text, 1, Number.MAX_SAFE_INTEGER);
}

/** Keeps the tiles that still fit, and fills new ones with a mix of the board's colors. */
export function resized(board: Board, width: number, height: number): Board {
  const palette = paletteOf(board);
  const mix = seededBoard('', width, height, Math.min(palette.length, width * height));
  const tiles = mix.tiles.map((pick, tile) => {
    const [row, column] = [Math.floor(tile / width), tile % width];
    const isKept = row < board.height && column < board.width;
    return isKept ? board.tiles[row * board.width + column] : palette[pick];
  });
  return { width, height, tiles };
}
