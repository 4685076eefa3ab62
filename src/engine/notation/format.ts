import { checkedBoard, type Board } from '../rules/board.js';
import { gameIdOf, readLimit } from './game-id.js';

/** The board's game ID. Simon Tatham's Flood opens it only with a limit. */
export function formatBoard(board: Board, limit?: number): string {
  return gameIdOf({
    board: checkedBoard(board),
    limit: limit == null ? null : readLimit(String(limit)),
  });
}
