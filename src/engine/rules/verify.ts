import { scoreOf } from './game.js';
import { parsePuzzle } from '../notation/parse.js';
import { restore } from './restore.js';

/**
 * What a result earns when its moves are replayed on `puzzle`, the caller's own game ID with its
 * limit: 1000 or 0. The score that the result claims is not read.
 * @param result An event's detail, or the text that a form has submitted.
 */
export function verifyScore(result: unknown, puzzle: string): number {
  try {
    const game = restore(parsePuzzle(puzzle), result);
    return game ? scoreOf(game) : 0;
  } catch {
    return 0;
  }
}
