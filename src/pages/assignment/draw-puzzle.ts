import { gameIdOf } from '../../engine/notation/game-id.js';
import type { Pausable } from '../../engine/pausable.js';
import { boardFrom } from '../../engine/recipe.js';
import { limitWithSlack } from '../../engine/settings.js';
import { search } from '../../engine/solver/search.js';
import { drawnSeed, type Assignment } from './assignment.js';

/** The game ID of one of a learner's puzzles. */
export function* drawPuzzle(
  { draw, mode, puzzles }: Assignment,
  index: number,
  learner: string,
): Pausable<string> {
  const puzzle = puzzles[index];
  if (typeof puzzle === 'string') return puzzle;
  const board = yield* boardFrom({ ...puzzle, seed: drawnSeed(draw, puzzle.number, learner) });
  if (mode === 'practice') return gameIdOf({ board });
  const { moves } = yield* search(board);
  return gameIdOf({ board, limit: limitWithSlack(moves.length, puzzle.slack) });
}
