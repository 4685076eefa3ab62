import { checkSize, checkTileCount, toRows, type Board } from '../rules/board.js';
import { MAX_MOVES, practiceOn, type Puzzle } from '../rules/game.js';
import { PuzzleError } from '../puzzle-error.js';
import { readColors } from './colors.js';
import { readWholeNumber } from './number.js';

// Simon Tatham's Flood may put its own options after the size, as in "5x5c4m0".
const ID_SIZE = /^(\d+) ?[x×] ?(\d+)(?:[cm]\d+)* ?([:#])/i;

/** A game ID, or the start of one, parted after its size. */
interface IdParts {
  readonly width: number;
  readonly height: number;
  readonly isRandomSeed: boolean;
  readonly rest: string;
}

export function gameIdOf({ board, limit }: { board: Board; limit?: number | null }): string {
  const id = `${board.width}x${board.height}:${board.tiles.join('')}`;
  return limit == null ? id : `${id},${limit}`;
}

/** Reads `WxH:<tiles>,<limit>`. With no limit it is practice. Null if the text is no game ID. */
export function readGameId(text: string): Puzzle | null {
  const id = splitGameId(text);
  if (!id) return null;

  const { width, height, isRandomSeed, rest } = id;
  if (isRandomSeed) {
    throw new PuzzleError('random-seed', 'This is a random seed of Flood; use its game ID.');
  }
  checkSize(width, height);
  const [cells, ...afterComma] = rest.split(',');
  const tiles = readColors(toRows([...cells.replace(/\s/g, '')], width));
  const board = { width, height, tiles };
  checkTileCount(board);
  const limit = afterComma.join(',');
  return limit ? { mode: 'challenge', board, limit: readLimit(limit) } : practiceOn(board);
}

/** Null unless the text begins as a game ID does. */
export function splitGameId(text: string): IdParts | null {
  const match = ID_SIZE.exec(text);
  if (!match) return null;
  const [size, columns, rows, mark] = match;
  return {
    width: Number(columns),
    height: Number(rows),
    isRandomSeed: mark === '#',
    rest: text.slice(size.length),
  };
}

export function readLimit(text: string): number {
  return readWholeNumber('limit', text, 1, MAX_MOVES);
}
