import { MAX_COLORS, MIN_COLORS, paletteOf, type Board } from '../../engine/board.js';
import { MAX_MOVES, type Mode } from '../../engine/game.js';
import { seededBoard } from '../../engine/generator.js';
import { readWholeNumber } from '../../engine/notation/number.js';
import { parseBoard } from '../../engine/notation/parse.js';
import { finish } from '../../engine/pausable.js';
import { boardFrom, readDifficulty } from '../../engine/recipe.js';
import { DEFAULT_BOARD, localDate } from '../../engine/settings.js';
import { drawnSeed } from '../assignment/assignment.js';
import { LANGUAGE_CODES } from '../languages.js';

export const LANGUAGES: Record<string, string> = Object.fromEntries(
  LANGUAGE_CODES.map((code) => [code, new Intl.DisplayNames('en', { type: 'language' }).of(code)!]),
);
export const THEMES = { '': 'Automatic', light: 'Light', dark: 'Dark' };
export const DIFFICULTIES = { '': 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' };
export const MODES = { challenge: 'Challenge', practice: 'Practice' };

/** The longest title that fits a SCORM manifest's field with room to spare. */
export const MAX_TITLE = 100;

export interface PuzzleDesign {
  /** One board for all, a new one every day, or one drawn for each learner. */
  readonly kind: 'fixed' | 'daily' | 'drawn';
  /** As painted, so it may have one color only. If it is not fixed, today's or a sample. */
  readonly board: Board;
  /** The generator's settings. Its size is the board's. */
  readonly seed: string;
  readonly colors: number;
  readonly difficulty: keyof typeof DIFFICULTIES;
  readonly slack: number;
  /** A pasted game ID's limit, until the search lets it become slack. Otherwise 0. */
  readonly pastedLimit: number;
}

/** All that the author has chosen. */
export interface Design {
  readonly puzzles: readonly PuzzleDesign[];
  /** The index of the one being edited. */
  readonly selected: number;
  /** With a learner's ID, this decides the drawn boards. */
  readonly draw: string;
  readonly title: string;
  readonly mode: Mode;
  readonly persist: boolean;
  readonly lang: string;
  readonly theme: keyof typeof THEMES;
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
  seed: '',
  colors: 4,
  difficulty: '',
  slack: 0,
  pastedLimit: 0,
};

export const FIRST_DESIGN: Design = {
  puzzles: [FIRST_PUZZLE],
  selected: 0,
  draw: '',
  title: '',
  mode: 'challenge',
  persist: false,
  lang: 'en',
  theme: '',
  address: '',
};

export const READY_SET: readonly PuzzleDesign[] = (
  [
    [4, 3, 'easy'],
    [5, 4, 'easy'],
    [5, 4, 'medium'],
    [6, 4, 'medium'],
    [6, 4, 'hard'],
  ] as const
).map(([side, colors, difficulty]) => {
  const board = seededBoard('', side, side, colors);
  return { ...FIRST_PUZZLE, kind: 'drawn', board, colors, difficulty };
});

export function titleOf({ title }: Design): string {
  return title.trim().slice(0, MAX_TITLE) || 'Flood-It';
}

/** Whether it takes more than one element's attributes to say. */
export function isAssignment({ puzzles }: Design): boolean {
  return puzzles.length > 1 || puzzles[0].kind === 'drawn';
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

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** Kept, so that an unchanged puzzle has the same board object, and is not solved again. */
const generated = new Map<string, Board>();

export function generatedBoard({ board, colors, difficulty }: PuzzleDesign, seed: string): Board {
  const shape = { width: board.width, height: board.height, colors };
  const recipe = {
    seed,
    ...shape,
    difficulty: difficulty ? readDifficulty(difficulty, shape) : undefined,
  };
  const key = JSON.stringify(recipe);
  if (!generated.has(key)) generated.set(key, finish(boardFrom(recipe)));
  return generated.get(key)!;
}

/**
 * The design with today's board for a daily puzzle, and this learner's for each drawn one.
 * @throws A PuzzleError if their settings give none.
 */
export function withBoards(design: Design, learner = ''): Design {
  const hasDrawn = design.puzzles.some(({ kind }) => kind === 'drawn');
  const draw = design.draw || (hasDrawn ? randomSeed() : '');
  const puzzles = design.puzzles.map((puzzle, index) => {
    if (puzzle.kind === 'fixed') return puzzle;
    // Only in the range of a difficulty is every learner's board sure to be proven at once.
    if (puzzle.kind === 'drawn') puzzle = { ...puzzle, difficulty: puzzle.difficulty || 'medium' };
    const seed = puzzle.kind === 'daily' ? localDate() : drawnSeed(draw, index, learner);
    return { ...puzzle, board: generatedBoard(puzzle, seed) };
  });
  return { ...design, draw, puzzles };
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
