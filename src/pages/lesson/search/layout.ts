// Where each mark stands: by its depth one way, and by its region's size the other.
import { toRows } from '../../../engine/rules/board.js';
import { depthOf, marksAlong, type Mark, type Search } from './search.js';

export type Point = readonly [x: number, y: number];

export interface Band {
  readonly start: number;
  readonly end: number;
}

export interface Layout {
  /** On a phone the depths are rows. */
  readonly isTall: boolean;
  readonly width: number;
  readonly height: number;
  /** From one small mark to the next. */
  readonly pitch: number;
  /** Where each depth lies along the one axis, and each size along the other. */
  readonly bands: readonly Band[];
  readonly sizeAt: (size: number) => number;
  /** Turns a place by depth and by size into a point. */
  readonly point: (along: number, across: number) => Point;
  readonly spots: ReadonlyMap<Mark, Point>;
  /** The marks of the shortest routes and the greedy one, which are drawn larger. */
  readonly onRoutes: ReadonlySet<Mark>;
}

const WIDE = { width: 900, height: 470, depths: [84, 900], sizes: [400, 68], flooded: 42 };
const TALL = { width: 340, top: 38, label: 14, sizes: [8, 304], flooded: 325 };
/** A size with more boards than this at one depth has its marks two abreast. */
const MOST_IN_SINGLE_FILE = 4;
/** In pitches. */
const LARGE_MARK = 1.9;

export function layoutOf(search: Search, isTall: boolean): Layout {
  const { board, layers, repeats, shortest, greedy } = search;
  const full = board.tiles.length;
  const onRoutes = new Set([...shortest, greedy].flatMap((route) => marksAlong(search, route)));
  const marks = [...layers.flat(), ...repeats];
  const sizes = Array.from({ length: full + 1 }, (_, size) => size);
  const cells = layers.map((_, depth) => {
    const own = marks.filter((mark) => depthOf(mark) === depth);
    return sizes.map((size) => own.filter((mark) => mark.size === size));
  });

  const abreast = sizes.map((size) =>
    cells.some((row) => row[size].length > MOST_IN_SINGLE_FILE) ? 2 : 1,
  );
  const breadths = abreast.map((count) => Math.max(count, isTall ? 1 : 1.4));
  const [first, last] = (isTall ? TALL : WIDE).sizes;
  const unit = (last - first) / sum(breadths.slice(1, full));
  const sizeAt = (size: number): number =>
    size === full
      ? (isTall ? TALL : WIDE).flooded
      : first + unit * (sum(breadths.slice(1, size)) + breadths[size] / 2);

  const files = cells.map((row) => row.map((cell, size) => filesOf(cell, abreast[size], onRoutes)));
  const lengthOf = (file: readonly Mark[]): number => (onRoutes.has(file[0]) ? LARGE_MARK : 1);
  const needs = files.map((row) =>
    Math.max(isTall ? 3.9 : 3.4, ...row.map((cell) => sum(cell.map(lengthOf)))),
  );
  const stretch = (WIDE.depths[1] - WIDE.depths[0]) / sum(needs.map((need) => need + 1));
  const pitch = Math.min(Math.abs(unit), isTall ? 10 : stretch, 11);
  const lengths = needs.map((need) =>
    isTall ? need * pitch + TALL.label + 4 : (need + 1) * stretch,
  );
  const bands = lengths.map((length, depth) => {
    const start = (isTall ? TALL.top : WIDE.depths[0]) + sum(lengths.slice(0, depth));
    return { start, end: start + length };
  });

  const point = (along: number, across: number): Point =>
    isTall ? [across, along] : [along, across];
  const spots = new Map<Mark, Point>();
  for (const [depth, row] of files.entries()) {
    for (const [size, cell] of row.entries()) {
      let along = middleOf(bands[depth], isTall) - (sum(cell.map(lengthOf)) * pitch) / 2;
      for (const file of cell) {
        const length = lengthOf(file) * pitch;
        for (const [at, mark] of file.entries()) {
          spots.set(
            mark,
            point(along + length / 2, sizeAt(size) + (at - (file.length - 1) / 2) * pitch),
          );
        }
        along += length;
      }
    }
  }
  const [width, height] = isTall ? [TALL.width, bands.at(-1)!.end] : [WIDE.width, WIDE.height];
  return { isTall, width, height, pitch, bands, sizeAt, point, spots, onRoutes };
}

/** A row has its label above its marks. */
export function middleOf({ start, end }: Band, isTall: boolean): number {
  return (start + end + (isTall ? TALL.label - 4 : 0)) / 2;
}

/** The marks of one depth and size, as the groups that stand side by side. Those on routes are alone, in the middle. */
function filesOf(cell: readonly Mark[], abreast: number, onRoutes: ReadonlySet<Mark>): Mark[][] {
  const small = cell
    .filter((mark) => !onRoutes.has(mark))
    .sort((one, other) => one.tiles[0] - other.tiles[0]);
  const files = toRows(small, abreast);
  const large = cell.filter((mark) => onRoutes.has(mark)).map((mark) => [mark]);
  const half = Math.floor(files.length / 2);
  return [...files.slice(0, half), ...large, ...files.slice(half)];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
