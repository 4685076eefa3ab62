import { neighborsOf, type Board } from '../rules/board.js';

/** How a tile was flooded. */
export interface Arrival {
  readonly tile: number;
  /** The move that took it, from 1. The starting region has 0. */
  readonly move: number;
  /** The neighbor that the flood came from. The first tile has itself. */
  readonly from: number;
}

/** Each tile that the moves flood, in the order that they do. */
export function floodTree(board: Board, moves: readonly number[]): Arrival[] {
  const arrivals: Arrival[] = [{ tile: 0, move: 0, from: 0 }];
  const flooded = new Set([0]);
  for (const [move, color] of [board.tiles[0], ...moves].entries()) {
    // Tiles that this move takes join the list while it is being walked.
    for (const { tile: from } of arrivals) {
      for (const tile of neighborsOf(board, from)) {
        if (flooded.has(tile) || board.tiles[tile] !== color) continue;
        flooded.add(tile);
        arrivals.push({ tile, move, from });
      }
    }
  }
  return arrivals;
}
