import type { Board } from '../../engine/rules/board.js';
import type { Position } from '../../engine/rules/flood.js';

// Lengths here are in units of the distance from one tile to the next.

type Step = readonly [x: number, y: number];

/** East, south, west and north: each is a right turn from the one before. */
const STEPS: readonly Step[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** For each of those, the corner of a tile from which its edge runs that way. */
const EDGE_STARTS: readonly Step[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const CORNER_RADIUS = 0.18;

/** A board is drawn within a square, whose side holds this many tiles. */
export function spanOf({ width, height }: Board): number {
  return Math.max(width, height);
}

/** Smaller tiles lie flat. */
export function hasLips(board: Board): boolean {
  return spanOf(board) <= 10;
}

/** Half of the gap between two tiles. Large tiles would stand too far apart with a fixed share. */
export function insetOf(board: Board): number {
  return Math.min(0.045, 0.011 * spanOf(board));
}

/** For an SVG that lies over the tiles, from the first one's corner to the last one's. */
export function viewBoxOf(board: Board): string {
  const inset = insetOf(board);
  return `${inset} ${inset} ${board.width - 2 * inset} ${board.height - 2 * inset}`;
}

/** The region as one SVG path, which lies where its tiles would. */
export function regionPath(position: Position, radius = CORNER_RADIUS): string {
  const { width, height, region } = position;
  const inset = insetOf(position);
  const inside = new Set(region);
  const has = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && inside.has(y * width + x);
  const walked = new Set<number>();

  /** Follows one shore, with the region on its right, until it comes round. */
  function walk(x: number, y: number, way: number): string {
    const edge = (): number => (y * width + x) * STEPS.length + way;
    const corners: string[] = [];
    while (!walked.has(edge())) {
      walked.add(edge());
      const [right, left] = [(way + 1) % 4, (way + 3) % 4];
      const [aheadX, aheadY] = [x + STEPS[way][0], y + STEPS[way][1]];
      const [leftX, leftY] = [aheadX + STEPS[left][0], aheadY + STEPS[left][1]];
      const end: Step = [x + EDGE_STARTS[right][0], y + EDGE_STARTS[right][1]];
      if (!has(aheadX, aheadY)) {
        corners.push(corner(end, way, right, inset, radius));
        way = right;
      } else if (has(leftX, leftY)) {
        // A curve round a dry tile keeps its distance.
        corners.push(corner(end, way, left, inset, radius && radius + 2 * inset));
        [x, y, way] = [leftX, leftY, left];
      } else {
        [x, y] = [aheadX, aheadY];
      }
    }
    return corners.length ? `M${corners.join('L')}Z` : '';
  }

  // Every shore has a stretch that runs east, along the top of a tile.
  return region
    .filter((tile) => !inside.has(tile - width))
    .map((tile) => walk(tile % width, Math.floor(tile / width), 0))
    .join('');
}

/** Two rings in the corner, where the flood begins. */
export function sourcePath(inset: number): string {
  const ring = (radius: number): string =>
    `M${inset + radius} ${inset}a${radius} ${radius} 0 0 1 -${radius} ${radius}`;
  return ring(CORNER_RADIUS + 0.02) + ring(CORNER_RADIUS + 0.13);
}

/** The start of a corner's curve, and the curve. */
function corner(
  [x, y]: Step,
  from: number,
  to: number,
  inset: number,
  exactRadius: number,
): string {
  const isConvex = to === (from + 1) % 4;
  const radius = rounded(exactRadius);
  const [inwardX, inwardY] = [0, 1].map(
    (axis) => inset * (STEPS[(from + 1) % 4][axis] + STEPS[(to + 1) % 4][axis]),
  );
  const along = ([stepX, stepY]: Step, distance: number): string =>
    `${rounded(x + inwardX + stepX * distance)} ${rounded(y + inwardY + stepY * distance)}`;
  const curve = `A${radius} ${radius} 0 0 ${isConvex ? 1 : 0} ${along(STEPS[to], radius)}`;
  return along(STEPS[from], -radius) + curve;
}

function rounded(length: number): number {
  return Math.round(length * 1000) / 1000;
}
