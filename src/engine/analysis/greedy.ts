import { paletteOf, type Board } from '../board.js';
import { lastGain, replay, type Position } from '../flood.js';
import type { Pausable } from '../pausable.js';

/** Rates playing `color`, which leads from `now` to `next`. The highest rating is played. */
export type Strategy = (color: number, now: Position, next: Position) => number;

export const largestRegion: Strategy = (_color, _now, next) => next.region.length;

export const commonestColor: Strategy = (color, now) =>
  now.tiles.filter((tile) => tile === color).length;

/** Considers only colors that grow the region, and breaks ties toward the lowest id. */
export function* greedyRoute(board: Board, strategy: Strategy): Pausable<number[]> {
  const palette = paletteOf(board);
  const moves: number[] = [];

  for (let now = replay(board, moves); !now.flooded; now = replay(board, moves)) {
    const ratings = palette.map((color) => {
      const next = replay(now, [color]);
      return lastGain(next) > 0 ? strategy(color, now, next) : 0;
    });
    moves.push(palette[ratings.indexOf(Math.max(...ratings))]);
    yield 0;
  }
  return moves;
}
