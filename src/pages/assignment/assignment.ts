import type { Mode } from '../../engine/rules/game.js';
import type { Symbols } from '../../engine/settings/presentation.js';
import type { Recipe } from '../../engine/generate/recipe.js';

/** A puzzle that is generated for each learner. */
export interface DrawnPuzzle extends Omit<Recipe, 'seed'> {
  /** Tells its boards from those of the set's other puzzles, wherever in the set it is moved. */
  readonly number: number;
  readonly slack: number;
}

/** The status by which a course system learns that a set is done. */
export type DoneStatus = 'completed' | 'passed';

/** What the builder writes into an assignment's page. */
export interface Assignment {
  /** Names the set in a browser's storage, through every edit and at any address. */
  readonly code: string;
  /** With a learner's ID, this decides the drawn boards. */
  readonly draw: string;
  readonly mode: Mode;
  readonly symbols: Symbols;
  /** The set is done when this many puzzles are won. */
  readonly winsNeeded: number;
  readonly doneStatus: DoneStatus;
  /** Where the learner's progress is kept. */
  readonly keeper: 'course' | 'browser';
  /** A fixed puzzle is its game ID. */
  readonly puzzles: readonly (string | DrawnPuzzle)[];
}

export const MAX_PUZZLES = 10;

/** Learners' saved progress depends on this. With no course system, the ID is empty. */
export function drawnSeed(draw: string, number: number, learner: string): string {
  return JSON.stringify([draw, number - 1, learner.trim()]);
}
