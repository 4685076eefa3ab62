import { MAX_SIDE, MIN_SIDE } from '../../engine/rules/board.js';
import { readWholeNumber } from '../../engine/notation/number.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { readColorCount, readSlack, resized, type PuzzleDesign } from './design.js';
import { checkRecipe } from './recipes.js';

const readSide = (name: string, text: string): number =>
  readWholeNumber(name, text, MIN_SIDE, MAX_SIDE);

/** By its label, what each field shows of a puzzle, and what a text typed there would change. */
export const NUMBER_FIELDS = {
  Width: {
    place: 'board',
    valueIn: ({ board }) => board.width,
    changesTo: ({ board }, text) => ({
      board: resized(board, readSide('Width', text), board.height),
    }),
  },
  Height: {
    place: 'board',
    valueIn: ({ board }) => board.height,
    changesTo: ({ board }, text) => ({
      board: resized(board, board.width, readSide('Height', text)),
    }),
  },
  Colors: {
    place: 'board',
    valueIn: ({ colors }) => colors,
    changesTo: (_, text) => ({ colors: readColorCount(text) }),
  },
  'Extra moves': {
    place: 'rules',
    valueIn: ({ slack }) => slack,
    changesTo: (_, text) => ({ slack: readSlack(text), pastedLimit: 0 }),
  },
} satisfies Record<string, NumberField>;

interface NumberField {
  /** Where its refusal is shown. */
  readonly place: 'board' | 'rules';
  valueIn(puzzle: PuzzleDesign): number;
  changesTo(puzzle: PuzzleDesign, text: string): Partial<PuzzleDesign>;
}

export type NumberLabel = keyof typeof NUMBER_FIELDS;

/** Why this puzzle cannot take the text. Null if it can. */
export function refusalOf(puzzle: PuzzleDesign, label: NumberLabel, text: string): string | null {
  try {
    checkRecipe({ ...puzzle, ...NUMBER_FIELDS[label].changesTo(puzzle, text) });
    return null;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.message;
  }
}
