import { practiceOn, type Puzzle } from '../../engine/rules/game.js';
import { readGameId } from '../../engine/notation/game-id.js';
import type { Pausable } from '../../engine/pausable.js';
import { boardFrom } from '../../engine/generate/recipe.js';
import { limitWithSlack } from '../../engine/settings/settings.js';
import { search } from '../../engine/solver/search.js';
import { drawnSeed, type DrawnPuzzle, type PuzzleSet } from './assignment.js';

export function* drawPuzzle(
  { draw, mode }: PuzzleSet,
  puzzle: DrawnPuzzle,
  learner: string,
): Pausable<Puzzle> {
  const board = yield* boardFrom({ ...puzzle, seed: drawnSeed(draw, puzzle.number, learner) });
  if (mode === 'practice') return practiceOn(board);
  const { moves } = yield* search(board);
  return { mode, board, limit: limitWithSlack(moves.length, puzzle.slack) };
}

/** All of one learner's puzzles, in order. */
export function* puzzlesFor(set: PuzzleSet, learner: string): Pausable<Puzzle[]> {
  const puzzles: Puzzle[] = [];
  for (const each of set.puzzles) {
    puzzles.push(
      typeof each === 'string' ? readGameId(each)! : yield* drawPuzzle(set, each, learner),
    );
  }
  return puzzles;
}
