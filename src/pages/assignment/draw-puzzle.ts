import { practiceOn, type Puzzle } from '../../engine/rules/game.js';
import type { Pausable } from '../../engine/pausable.js';
import { boardFrom } from '../../engine/generate/recipe.js';
import { limitWithSlack } from '../../engine/settings/settings.js';
import { search } from '../../engine/solver/search.js';
import { drawnSeed, type Assignment, type DrawnPuzzle } from './assignment.js';

export function* drawPuzzle(
  { draw, mode }: Assignment,
  puzzle: DrawnPuzzle,
  learner: string,
): Pausable<Puzzle> {
  const board = yield* boardFrom({ ...puzzle, seed: drawnSeed(draw, puzzle.number, learner) });
  if (mode === 'practice') return practiceOn(board);
  const { moves } = yield* search(board);
  return { mode, board, limit: limitWithSlack(moves.length, puzzle.slack) };
}
