import type { Question } from './questions.js';

// Lengths are in millimeters, and fit both papers: A4 is the narrower, and Letter the shorter.

interface Column {
  readonly width: number;
  readonly boxesInRow: number;
}

/** How a question is set on the page. */
export interface Layout extends Column {
  readonly tile: number;
  readonly box: number;
  readonly boxes: number;
  /** What the board and the boxes leave free on each side of the column. */
  readonly spare: number;
}

/** Three, two or one of these go side by side. The last has small boxes, for a long route. */
const COLUMNS: readonly Column[] = [
  { width: 56, boxesInRow: 6 },
  { width: 87, boxesInRow: 9 },
  { width: 180, boxesInRow: 15 },
  { width: 180, boxesInRow: 22 },
];

/** What Letter leaves for a board and its boxes, under the tallest heading. */
const ROOM = 170;
const LARGEST_TILE = 22;
/** A board moves to a wider column sooner than have smaller tiles, or more rows of boxes. */
const COMFORTABLE_TILE = 6;
const COMFORTABLE_ROWS = 4;
/** A limit may be 999, which no page holds. The key's route always has its boxes. */
const MOST_BOXES = 88;

export function layoutOf({ board, route, limit }: Question, setSize: number): Layout {
  const boxes = Math.min(limit, Math.max(MOST_BOXES, route.length));
  const rowsIn = ({ boxesInRow }: Column): number => Math.ceil(boxes / boxesInRow);

  // One or two puzzles take the page's whole width between them.
  const layouts = COLUMNS.slice(Math.max(0, 3 - setSize)).map((column) => {
    const box = column.width / column.boxesInRow;
    const height = ROOM - rowsIn(column) * box;
    const tile = Math.min(LARGEST_TILE, column.width / board.width, height / board.height);
    const boxesWidth = box * Math.min(boxes, column.boxesInRow);
    const used = Math.max(COLUMNS[0].width, tile * board.width, boxesWidth);
    return { ...column, tile, box, boxes, spare: (column.width - used) / 2 };
  });
  const isComfortable = (layout: Layout): boolean =>
    layout.tile >= COMFORTABLE_TILE && rowsIn(layout) <= COMFORTABLE_ROWS;
  return layouts.find(isComfortable) ?? layouts[layouts.length - 1];
}
