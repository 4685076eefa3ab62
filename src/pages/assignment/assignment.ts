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

/** The puzzles that a class is given, and how they are shown. A class link holds one. */
export interface PuzzleSet {
  /** Names the set in a browser's storage and in an answer, through every edit and at any address. */
  readonly code: string;
  /** With a learner's ID, this decides the drawn boards. */
  readonly draw: string;
  readonly title: string;
  readonly lang: string;
  readonly theme: '' | 'light' | 'dark';
  readonly mode: Mode;
  readonly symbols: Symbols;
  /** As the element's attribute. */
  readonly palette: string;
  /** The set is done when this many puzzles are won. */
  readonly winsNeeded: number;
  /** A fixed puzzle is its game ID. */
  readonly puzzles: readonly (string | DrawnPuzzle)[];
}

/** What the builder writes into an assignment's page. */
export interface Assignment extends PuzzleSet {
  readonly doneStatus: DoneStatus;
  /** Where progress is kept: in a course system, in the browser, or in the browser for each name. */
  readonly keeper: 'course' | 'browser' | 'class';
}

export const MAX_PUZZLES = 10;
export const UNTITLED = 'Flood-It';

/** Learners' saved progress depends on this. With no course system, the ID is empty. */
export function drawnSeed(draw: string, number: number, learner: string): string {
  return JSON.stringify([draw, number - 1, learner.trim()]);
}
