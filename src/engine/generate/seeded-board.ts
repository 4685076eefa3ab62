import { checkSize, neighborsOf, type Board } from '../rules/board.js';
import { PuzzleError } from '../puzzle-error.js';

// Published puzzles depend on every constant and on the order of the draws here.
// No change to this file may alter the board that a seed gives.

/** The board for a seed. It holds every color from 0 up to `colors`. */
export function seededBoard(seed: string, width: number, height: number, colors: number): Board {
  checkSize(width, height);
  const length = width * height;
  if (colors > length) {
    throw new PuzzleError(
      'colors',
      `A ${width}x${height} board is too small for ${colors} colors.`,
    );
  }

  const below = randomSource(`${width}x${height}:${colors}:${seed}`);
  const tiles = Array.from({ length }, (_, tile) => (tile < colors ? tile : below(colors)));
  for (let tile = length - 1; tile > 0; tile--) {
    const other = below(tile + 1);
    [tiles[tile], tiles[other]] = [tiles[other], tiles[tile]];
  }
  return { width, height, tiles };
}

/** The board after `count` random tiles have each taken a neighbor's color. */
export function clumped(board: Board, seed: string, count: number): Board {
  const below = randomSource(seed);
  const tiles = [...board.tiles];
  for (let done = 0; done < count; done++) {
    const tile = below(tiles.length);
    const neighbors = neighborsOf(board, tile);
    tiles[tile] = tiles[neighbors[below(neighbors.length)]];
  }
  return { ...board, tiles };
}

/** Integer arithmetic only, so that every JavaScript engine draws the same numbers. */
function randomSource(seed: string): (bound: number) => number {
  let state = 0;
  for (let at = 0; at < seed.length; at++) state = scramble(state + seed.charCodeAt(at));
  return (bound) => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) % bound;
  };
}

/** MurmurHash3's finalizer: each bit of the input flips about half of the output. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}
