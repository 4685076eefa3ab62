// A plain breadth-first search, which keeps all that it meets.
import { greedyRoute, largestRegion } from '../../../engine/analysis/greedy.js';
import type { Pausable } from '../../../engine/pausable.js';
import { paletteOf, type Board } from '../../../engine/rules/board.js';
import { replay } from '../../../engine/rules/flood.js';

export type Route = readonly number[];

/** One distinct board. */
export interface Mark {
  readonly tiles: readonly number[];
  /** How many tiles its region has. */
  readonly size: number;
  /** Every route to it that is as short as the first. Their length is its depth. */
  readonly routes: Route[];
  /** Greedy play may come late to a board that the search has met already. That is not counted again. */
  readonly isRepeat?: boolean;
}

export interface Search {
  readonly board: Board;
  /** The boards first met at each depth, the smallest region first. */
  readonly layers: readonly (readonly Mark[])[];
  readonly repeats: readonly Mark[];
  readonly shortest: readonly Route[];
  readonly greedy: Route;
}

export const depthOf = ({ routes }: Mark): number => routes[0].length;

export function* searchOf(board: Board): Pausable<Search> {
  const colors = paletteOf(board);
  const markOf = (from: Board, moves: Route, routes: Route[]): Mark => {
    const { tiles, region } = replay(from, moves);
    return { tiles, size: region.length, routes };
  };

  const layers: Mark[][] = [];
  const seen = new Set([board.tiles.join('')]);
  for (let layer = [markOf(board, [], [[]])]; layer.length > 0;) {
    const next = new Map<string, Mark>();
    for (const { tiles, routes } of layer) {
      for (const color of colors.filter((color) => color !== tiles[0])) {
        const mark = markOf({ ...board, tiles }, [color], []);
        const key = mark.tiles.join('');
        if (!seen.has(key)) next.set(key, mark);
        seen.add(key);
        next.get(key)?.routes.push(...routes.map((route) => [...route, color]));
      }
      yield 0;
    }
    layers.push(layer.sort((one, other) => one.size - other.size));
    layer = [...next.values()];
  }

  const isFlooded = ({ size }: Mark): boolean => size === board.tiles.length;
  const firstFlooded = layers.find((layer) => layer.some(isFlooded))!.filter(isFlooded);
  const greedy = yield* greedyRoute(board, largestRegion);
  const repeats = startsOf(greedy)
    .map((moves) => ({ ...markOf(board, moves, [moves]), isRepeat: true }))
    .filter((mark) => !layers[depthOf(mark)]?.some((each) => isSameBoard(each, mark)));
  return { board, layers, repeats, greedy, shortest: firstFlooded.flatMap(({ routes }) => routes) };
}

/** The marks that a shortest route to some board, or the greedy one, passes through. */
export function marksAlong({ board, layers, repeats }: Search, route: Route): Mark[] {
  return startsOf(route).map((moves) => {
    const position = replay(board, moves);
    const candidates = [
      ...layers[moves.length],
      ...repeats.filter((mark) => depthOf(mark) === moves.length),
    ];
    return candidates.find((mark) => isSameBoard(mark, position))!;
  });
}

/** How many legal sequences have exactly this many moves. */
export function sequencesAt({ board }: Search, depth: number): number {
  return (paletteOf(board).length - 1) ** depth;
}

export function totalsAt(search: Search, depth: number): { sequences: number; boards: number } {
  const searched = search.layers.slice(0, depth + 1);
  return {
    sequences: searched.reduce((sum, _, at) => sum + sequencesAt(search, at), 0),
    boards: searched.flat().length,
  };
}

export const optimumOf = ({ shortest }: Search): number => shortest[0].length;

function startsOf(route: Route): Route[] {
  return Array.from({ length: route.length + 1 }, (_, count) => route.slice(0, count));
}

function isSameBoard(one: Pick<Board, 'tiles'>, other: Pick<Board, 'tiles'>): boolean {
  return one.tiles.every((color, tile) => color === other.tiles[tile]);
}
