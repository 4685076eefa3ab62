import { paletteOf, type Board } from '../rules/board.js';
import { replay } from '../rules/flood.js';
import type { Pausable } from '../pausable.js';

/** The distinct colorings that legal moves reach, those that gain nothing included. */
export interface Census {
  /** How many are first reached at each depth. Only depths that were counted whole are here. */
  readonly boardsByDepth: readonly number[];
  /** The first depth with a flooded board, and the number of routes to it. Null if not reached. */
  readonly firstFlood: { readonly depth: number; readonly routes: number } | null;
  /** False if the budget ran out first. */
  readonly isWhole: boolean;
}

/** A state costs time and memory by its tiles, so the budget is so many tiles. */
const TILE_BUDGET = 1e7;

export function* takeCensus(
  board: Board,
  maxStates = TILE_BUDGET / board.tiles.length,
): Pausable<Census> {
  const palette = paletteOf(board);
  const boardsByDepth: number[] = [];
  let firstFlood: Census['firstFlood'] = null;
  let states = 0;
  // Each coloring at this depth, as text, with the number of shortest routes that lead to it.
  let layer = new Map([[String.fromCharCode(...board.tiles), 1]]);
  const seen = new Set(layer.keys());

  while (layer.size > 0) {
    const depth = boardsByDepth.push(layer.size);
    const next = new Map<string, number>();
    let floodingRoutes = 0;

    for (const [coloring, routes] of layer) {
      const tiles = board.tiles.map((_, tile) => coloring.charCodeAt(tile));
      for (const color of palette.filter((color) => color !== tiles[0])) {
        if (++states > maxStates) return { boardsByDepth, firstFlood, isWhole: false };
        const position = replay({ ...board, tiles }, [color]);
        const reached = String.fromCharCode(...position.tiles);
        if (position.flooded) floodingRoutes += routes;
        if (next.has(reached) || !seen.has(reached)) {
          next.set(reached, (next.get(reached) ?? 0) + routes);
          seen.add(reached);
        }
      }
      yield states / maxStates;
    }
    if (floodingRoutes) firstFlood ??= { depth, routes: floodingRoutes };
    layer = next;
  }
  return { boardsByDepth, firstFlood, isWhole: true };
}
