import { scoreOf } from './game.js';
import { parsePuzzle } from '../notation/parse.js';
import { restore } from './restore.js';

/**
 * What an event's detail earns when its moves are replayed on `puzzle`, the caller's own game ID
 * with its limit: 1000 or 0. The score that the detail claims is not read.
 */
export function verifyScore(result: unknown, puzzle: string): number {
  try {
    const game = restore(parsePuzzle(puzzle), result);
    return game ? scoreOf(game) : 0;
  } catch {
    return 0;
  }
}
