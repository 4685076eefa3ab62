import { checkBoard, type Board } from '../board.js';
import { gameIdOf, readLimit } from './game-id.js';

/** The board's game ID. Simon Tatham's Flood opens it only with a limit. */
export function formatBoard(board: Board, limit?: number): string {
  checkBoard(board);
  return gameIdOf({ board, limit: limit == null ? null : readLimit(String(limit)) });
}
