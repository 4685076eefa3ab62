import type { Board } from '../../../engine/rules/board.js';
import type { Pausable } from '../../../engine/pausable.js';
import { boardFrom, type Recipe } from '../../../engine/generate/recipe.js';
import { limitWithSlack } from '../../../engine/settings/settings.js';
import { search } from '../../../engine/solver/search.js';
import type { SolvedDesign } from '../design.js';
import { recipeOf } from '../recipes.js';

interface SolvedBoard {
  readonly board: Board;
  readonly route: readonly number[];
}

/** One puzzle of a worksheet, with its answer. */
export interface Question extends SolvedBoard {
  readonly limit: number;
}

/** By recipe, so that boards which were made in slices are ready when the browser asks for them. */
const drawnBoards = new Map<string, SolvedBoard>();

/** With no ID, a drawn puzzle has the sample board that the builder shows. */
export function* questionsFor(design: SolvedDesign, learnerId: string): Pausable<Question[]> {
  const questions: Question[] = [];
  for (const puzzle of design.puzzles) {
    const recipe = learnerId && puzzle.kind === 'drawn' && recipeOf(design, puzzle, learnerId);
    const { board, route } = recipe ? yield* draw(recipe) : puzzle;
    // A practice design keeps the extra moves that it had as a challenge, and does not show them.
    const slack = design.mode === 'challenge' ? puzzle.slack : 0;
    questions.push({ board, route, limit: limitWithSlack(route.length, slack) });
  }
  return questions;
}

function* draw(recipe: Recipe): Pausable<SolvedBoard> {
  const key = JSON.stringify(recipe);
  if (!drawnBoards.has(key)) {
    const board = yield* boardFrom(recipe);
    drawnBoards.set(key, { board, route: (yield* search(board)).moves });
  }
  return drawnBoards.get(key)!;
}
