import type { Difficulty } from '../../engine/analysis/difficulty.js';
import { seededBoard } from '../../engine/generate/seeded-board.js';
import { FIRST_PUZZLE, type PuzzleDesign } from './design.js';

type Step = readonly [side: number, colors: number, difficulty: Difficulty];

export interface ReadySet {
  readonly puzzles: readonly PuzzleDesign[];
  readonly summary: string;
}

/** Every puzzle is drawn for each learner. */
function setOf(steps: readonly Step[], slack: number): readonly PuzzleDesign[] {
  return steps.map(([side, colors, difficulty], index) => {
    const board = seededBoard('', side, side, colors);
    return { ...FIRST_PUZZLE, kind: 'drawn', number: index + 1, board, colors, difficulty, slack };
  });
}

export const RISING_SET: ReadySet = {
  summary: 'Five puzzles from easy to hard, with different boards for each learner.',
  puzzles: setOf(
    [
      [4, 3, 'easy'],
      [5, 4, 'easy'],
      [5, 4, 'medium'],
      [6, 4, 'medium'],
      [6, 4, 'hard'],
    ],
    0,
  ),
};

export const GENTLE_SET: ReadySet = {
  summary:
    'For children or a first lesson: four small easy boards, with two extra moves each in a challenge.',
  puzzles: setOf(
    [
      [4, 3, 'easy'],
      [4, 3, 'easy'],
      [4, 4, 'easy'],
      [5, 4, 'easy'],
    ],
    2,
  ),
};
