import * as greedy from './greedy.js';
import { checkedBoard, COLOR_NAMES, type Board } from '../rules/board.js';
import { lastGain, replay } from '../rules/flood.js';
import { legalRoute, type GivenMove } from '../rules/legal-route.js';
import { finish } from '../pausable.js';
import { PuzzleError, quote } from '../puzzle-error.js';

/** A board after a route. */
export interface PlayedBoard extends Board {
  /** Tile indices, ascending. */
  readonly region: number[];
  readonly flooded: boolean;
  /** Ten entries, by color id: the tiles that playing it next would take. 0 for the region's own. */
  readonly gains: number[];
  /** The ids on the starting board. They can all be played from here, even those with no tile left. */
  readonly colors: number[];
}

const STRATEGIES = new Map([
  ['largest-region', greedy.largestRegion],
  ['commonest-color', greedy.commonestColor],
]);

/**
 * Plays color ids on a board, which is left as it was.
 * @throws A PuzzleError, with the code `moves`, that names the first illegal move.
 */
export function playRoute(board: Board, moves: readonly number[]): PlayedBoard {
  const start = checkedBoard(board);
  const colors = colorsOf(board);
  const position = replay(start, legalRoute(start, givenMoves(moves), { palette: colors }));
  const { width, height, tiles, region, flooded } = position;
  const gains = COLOR_NAMES.map((_, color) => lastGain(replay(position, [color])));
  return { width, height, tiles, region: [...region], flooded, gains, colors };
}

function colorsOf({ tiles, colors }: Board & { readonly colors?: unknown }): number[] {
  const earlier: unknown[] = Array.isArray(colors) ? colors : [];
  return [...COLOR_NAMES.keys()].filter((id) => tiles.includes(id) || earlier.includes(id));
}

/**
 * The route by which a greedy strategy floods the board. Ties go to the lowest color id.
 * @throws A RangeError for an unknown strategy.
 */
export function greedyRoute(
  board: Board,
  strategy: 'largest-region' | 'commonest-color',
): number[] {
  const start = checkedBoard(board);
  const rate = STRATEGIES.get(strategy);
  if (!rate) {
    const known = [...STRATEGIES.keys()].map(quote).join(' or ');
    throw new RangeError(`strategy must be ${known}, not ${describe(strategy)}.`);
  }
  return finish(greedy.greedyRoute(start, rate));
}

function givenMoves(moves: readonly unknown[]): GivenMove[] {
  if (!Array.isArray(moves) && !ArrayBuffer.isView(moves)) {
    throw new PuzzleError('moves', `A route is an array of color ids, not ${describe(moves)}.`);
  }
  return Array.from(moves, (color: unknown) => ({ color, written: describe(color) }));
}

/** Any value, in words that tell "1" and [1] from 1. */
function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return value === Object(value) ? 'an object' : String(value);
}
