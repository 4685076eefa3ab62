import { COLOR_NAMES, neighborsOf, type Board } from './board.js';

/** A board after some moves. */
export interface Position extends Board {
  /** Tile indices, ascending. */
  readonly region: readonly number[];
  /** The region's size at the start and after each move. */
  readonly growth: readonly number[];
  readonly flooded: boolean;
}

/** Plays `moves` on `board`. It visits each tile once, so a long run costs no more than a short one. */
export function replay(board: Board, moves: readonly number[]): Position {
  const tiles = [...board.tiles];
  const region: number[] = [];
  const growth: number[] = [];
  const touching = COLOR_NAMES.map((): number[] => []);
  const seen = tiles.map((_, tile) => tile === 0);
  touching[tiles[0]].push(0);

  for (const color of [tiles[0], ...moves]) {
    // Neighbors of the same color join this list while it is being walked.
    for (const tile of touching[color]) {
      region.push(tile);
      for (const neighbor of neighborsOf(board, tile)) {
        if (!seen[neighbor]) touching[tiles[neighbor]].push(neighbor);
        seen[neighbor] = true;
      }
    }
    touching[color] = [];
    growth.push(region.length);
  }

  const regionColor = moves.at(-1) ?? tiles[0];
  for (const tile of region.sort((a, b) => a - b)) tiles[tile] = regionColor;
  const { width, height } = board;
  return { width, height, tiles, region, growth, flooded: region.length === tiles.length };
}

/** The route less its moves that gain nothing. It takes in the same tiles. */
export function withoutIdleMoves(board: Board, route: readonly number[]): number[] {
  const { growth } = replay(board, route);
  return route.filter((_, at) => growth[at + 1] > growth[at]);
}

/** The colors that would grow the region, in id order. */
export function colorsTouching(position: Position): number[] {
  const { tiles, region } = position;
  const touching = new Set<number>();
  for (const tile of region) {
    for (const neighbor of neighborsOf(position, tile)) touching.add(tiles[neighbor]);
  }
  touching.delete(tiles[0]);
  return [...touching].sort();
}

/** How many tiles the last move took in. */
export function lastGain({ growth }: Position): number {
  return growth[growth.length - 1] - growth[growth.length - 2];
}
