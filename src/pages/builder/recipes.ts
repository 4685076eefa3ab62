import { seededBoard } from '../../engine/generate/seeded-board.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import {
  allowsDifficulty,
  DIFFICULTY_RANGE,
  readDifficulty,
  type Recipe,
} from '../../engine/generate/recipe.js';
import { localDate } from '../../engine/settings/settings.js';
import { drawnSeed } from '../assignment/assignment.js';
import type { Design, PuzzleDesign } from './design.js';

export const SEED_LENGTH = 8;

export function randomSeed(): string {
  return Math.random()
    .toString(36)
    .slice(2, 2 + SEED_LENGTH);
}

function isGenerated({ kind, awaitedSeed }: PuzzleDesign): boolean {
  return kind !== 'fixed' || awaitedSeed !== '';
}

/**
 * What the puzzle's board is to be made from: today's for a daily, and this learner's for a drawn
 * one. Null if the board is there already.
 */
export function recipeOf({ draw }: Design, puzzle: PuzzleDesign, learner = ''): Recipe | null {
  if (!isGenerated(puzzle)) return null;
  const { kind, number, awaitedSeed, board, colors, difficulty } = puzzle;
  const seeds = { fixed: awaitedSeed, daily: localDate(), drawn: drawnSeed(draw, number, learner) };
  const { width, height } = board;
  return { seed: seeds[kind], width, height, colors, difficulty: difficulty || undefined };
}

/** @throws A PuzzleError if the puzzle's board is to be made, and its settings give none. */
export function checkRecipe(puzzle: PuzzleDesign): void {
  if (!isGenerated(puzzle)) return;
  const { kind, board, colors, difficulty } = puzzle;
  const shape = { width: board.width, height: board.height, colors };
  if (kind === 'drawn' && !allowsDifficulty(shape)) {
    throw new PuzzleError('size', `A different board for each learner needs ${DIFFICULTY_RANGE}.`);
  }
  if (kind === 'drawn' && !difficulty) {
    throw new PuzzleError(
      'difficulty',
      'A different board for each learner needs Easy, Medium or Hard, so that all are as hard as each other.',
    );
  }
  if (difficulty) readDifficulty(difficulty, shape);
  else seededBoard('', shape.width, shape.height, colors);
}
