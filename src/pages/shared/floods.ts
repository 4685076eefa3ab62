import { playRoute } from '../../engine/analysis/play-route.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import type { Board } from '../../engine/rules/board.js';

/** Whether moves that came from outside are legal, and flood the board. */
export function floods(board: Board, moves: readonly number[]): boolean {
  try {
    return playRoute(board, moves).flooded;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return false;
  }
}
