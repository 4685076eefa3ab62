import { paletteOf, type Board } from '../rules/board.js';
import { lastGain, replay, type Position } from '../rules/flood.js';
import type { Pausable } from '../pausable.js';

/** Rates playing `color`, which leads from `now` to `next`. The highest rating is played. */
export type Strategy = (color: number, now: Board, next: Position) => number;

export const largestRegion: Strategy = (_color, _now, next) => next.region.length;

export const commonestColor: Strategy = (color, now) =>
  now.tiles.filter((tile) => tile === color).length;

export interface Option {
  readonly color: number;
  readonly next: Position;
  /** Whether the strategy rates no other color higher. */
  readonly isGreedy: boolean;
}

/** The colors that grow the region, in id order. */
export function optionsAt(now: Board, strategy: Strategy): Option[] {
  const options = paletteOf(now)
    .filter((color) => color !== now.tiles[0])
    .map((color) => ({ color, next: replay(now, [color]) }))
    .filter(({ next }) => lastGain(next) > 0);
  const ratings = options.map(({ color, next }) => strategy(color, now, next));
  const best = Math.max(...ratings);
  return options.map(({ color, next }, at) => ({ color, next, isGreedy: ratings[at] === best }));
}

/** The strategy's move, with ties broken toward the lowest id. Undefined on a flooded board. */
export function greedyOption(now: Board, strategy: Strategy): Option | undefined {
  return optionsAt(now, strategy).find(({ isGreedy }) => isGreedy);
}

export function* greedyRoute(board: Board, strategy: Strategy): Pausable<number[]> {
  const moves: number[] = [];
  let option = greedyOption(board, strategy);
  while (option) {
    moves.push(option.color);
    option = greedyOption(option.next, strategy);
    yield 0;
  }
  return moves;
}
