import { checkSize, checkTileCount, toRows, type Board } from '../board.js';
import { MAX_MOVES, practiceOn, type Puzzle } from '../game.js';
import { PuzzleError } from '../puzzle-error.js';
import { readColors } from './colors.js';
import { readWholeNumber } from './number.js';

// Simon Tatham's Flood may put its own options after the size, as in "5x5c4m0".
const GAME_ID = /^(\d+) ?[x×] ?(\d+)(?:[cm]\d+)* ?([:#])([^,]*),?(.*)$/is;

export function gameIdOf({ board, limit }: { board: Board; limit?: number | null }): string {
  const id = `${board.width}x${board.height}:${board.tiles.join('')}`;
  return limit == null ? id : `${id},${limit}`;
}

/** Reads `WxH:<tiles>,<limit>`. With no limit it is practice. Null if the text is no game ID. */
export function readGameId(text: string): Puzzle | null {
  const match = GAME_ID.exec(text);
  if (!match) return null;

  const [, columns, rows, mark, cells, limit] = match;
  if (mark === '#') {
    throw new PuzzleError('random-seed', 'This is a random seed of Flood; use its game ID.');
  }
  const width = Number(columns);
  const height = Number(rows);
  checkSize(width, height);
  const tiles = readColors(toRows([...cells.replace(/\s/g, '')], width));
  const board = { width, height, tiles };
  checkTileCount(board);
  return limit ? { mode: 'challenge', board, limit: readLimit(limit) } : practiceOn(board);
}

export function readLimit(text: string): number {
  return readWholeNumber('limit', text, 1, MAX_MOVES);
}
