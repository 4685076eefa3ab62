import { positionOf, scoreOf, type Game, type Mode, type Status } from './game.js';
import { gameIdOf } from '../notation/game-id.js';

/** A game as its host page sees it: frozen, and safe to pass through JSON. */
export interface GameState {
  /** The game ID, with the limit if there is one. */
  readonly puzzle: string;
  readonly mode: Mode;
  readonly status: Status;
  readonly width: number;
  readonly height: number;
  /** The colors now, row by row. */
  readonly tiles: readonly number[];
  /** Tile indices, ascending. */
  readonly region: readonly number[];
  /** The colors played. */
  readonly history: readonly number[];
  /** Null in practice mode. */
  readonly limit: number | null;
  /** The fewest moves. Null unless the widget has proven it. */
  readonly optimum: number | null;
  readonly strikes: number;
  /** 0 or 1000. */
  readonly score: number;
}

export function stateOf(game: Game, optimum: number | null): GameState {
  const { puzzle, status, history, strikes } = game;
  const { width, height, tiles, region } = positionOf(game);
  return Object.freeze({
    puzzle: gameIdOf(puzzle),
    mode: puzzle.mode,
    status,
    width,
    height,
    tiles: Object.freeze(tiles),
    region: Object.freeze(region),
    history: Object.freeze(history),
    limit: puzzle.limit,
    optimum,
    strikes,
    score: scoreOf(game),
  });
}
