// Draws a starting board on a canvas, as the widget draws it in a page.
import type { Board } from '../../../engine/rules/board.js';
import { replay, type Position } from '../../../engine/rules/flood.js';
import { DARK } from '../../../view/colors.js';
import {
  CORNER_RADIUS,
  hasLips,
  insetOf,
  regionPath,
  sourcePath,
} from '../../../view/board/region-path.js';
import { SHAPES } from '../../../view/shapes.js';
import type { Look } from '../colors.js';

type Pen = OffscreenCanvasRenderingContext2D;

// In units of the pitch, the distance from one tile to the next.
const LIP_HEIGHT = 0.05;

/** The board's corner is at the pen's origin, and `pitch` is in pixels. */
export function drawBoard(pen: Pen, look: Look, board: Board, pitch: number): void {
  const start = replay(board, []);
  const region = new Set(start.region);

  pen.save();
  pen.scale(pitch, pitch);
  for (const tile of board.tiles.keys()) if (!region.has(tile)) drawDryTile(pen, look, board, tile);
  drawRegion(pen, look, start, pitch);
  pen.restore();

  // Text is drawn at its own size, since a font of under a pixel scales badly.
  const symbolSize = pitch * 0.33 + 5;
  board.tiles.forEach((color, tile) => {
    const [column, row] = placeOf(board, tile);
    const [size, weight] = region.has(tile) ? [symbolSize * 0.75, 600] : [symbolSize, 800];
    const [x, y] = [(column + 0.5) * pitch, (row + 0.5) * pitch];
    pen.font = `${weight} ${size}px system-ui, sans-serif`;
    pen.fillStyle = look.paints[color][1];
    if (look.symbols === 'shapes') drawShape(pen, color, x, y, size);
    else pen.fillText(look.t.letter(color), x, y + 0.02 * pitch);
  });
}

function drawShape(pen: Pen, color: number, x: number, y: number, size: number): void {
  pen.beginPath();
  for (const [across, down] of SHAPES[color]) {
    pen.lineTo(x + ((across - 50) * size) / 100, y + ((down - 50) * size) / 100);
  }
  pen.fill();
}

function placeOf({ width }: Board, tile: number): [column: number, row: number] {
  return [tile % width, Math.floor(tile / width)];
}

function drawDryTile(pen: Pen, { paints }: Look, board: Board, tile: number): void {
  const [fill, , lip] = paints[board.tiles[tile]];
  const [column, row] = placeOf(board, tile);
  const inset = insetOf(board);
  const side = 1 - 2 * inset;
  const paint = (style: string, height: number): void => {
    pen.fillStyle = style;
    pen.beginPath();
    pen.roundRect(column + inset, row + inset, side, height, CORNER_RADIUS);
    pen.fill();
  };

  paint(fill, side);
  if (!hasLips(board)) return;
  paint(lip, side);
  paint(fill, side - LIP_HEIGHT);
}

/** One shape with one outline, and two rings in the corner where the flood begins. */
function drawRegion(pen: Pen, { paints }: Look, start: Position, pitch: number): void {
  const [fill, ink] = paints[start.tiles[0]];
  const shape = new Path2D(regionPath(start));
  const inset = insetOf(start);
  pen.fillStyle = fill;
  pen.fill(shape);

  pen.strokeStyle = ink;
  pen.lineWidth = 0.04;
  pen.stroke(new Path2D(sourcePath(inset)));

  pen.strokeStyle = DARK;
  pen.lineWidth = Math.min(0.03 + 2 / pitch, 2 * inset);
  pen.stroke(shape);
}
