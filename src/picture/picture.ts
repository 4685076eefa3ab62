import { paletteOf, toRows } from '../engine/rules/board.js';
import { replay } from '../engine/rules/flood.js';
import { spanOf } from '../view/board/region-path.js';
import { DARK } from '../view/colors.js';
import { altText } from './alt.js';
import { BOARD_SIDE, boardDrawing } from './board.js';
import { escaped, rounded, tag } from './markup.js';
import type { Scene } from './scene.js';
import { DEFAULTS, PITCH, shapeDefinitions, squares, symbols } from './tiles.js';

// Lengths are in pixels, and follow a widget of the usual width.
const WIDTH = 400;
const MARGIN = (WIDTH - BOARD_SIDE) / 2;
const MOVE_PITCH = 22;
const MOVES_IN_ROW = Math.floor(BOARD_SIDE / MOVE_PITCH);
const CAPTION_SIZE = 16;
const GAP = 5;

export interface Picture {
  /** A whole SVG file, which needs no font, script or style from outside. */
  readonly svg: string;
  /** What it shows, in words. */
  readonly alt: string;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
}

/** The board, its moves and its caption, on a white card, so that any page's color will do. */
export function draw(scene: Scene): Picture {
  const { board, moves, step, highlight, caption, look } = scene;
  const pitch = BOARD_SIDE / spanOf(board);
  const movesTop = 2 * MARGIN + board.height * pitch;
  const moveRows = Math.ceil(moves.length / MOVES_IN_ROW);
  const captionTop = movesTop + (moveRows && moveRows * MOVE_PITCH + 2 * GAP);
  const height = Math.round(captionTop + (caption ? CAPTION_SIZE + 2 * GAP : 0));

  const position = replay(board, moves.slice(0, step));
  const left = (WIDTH - board.width * pitch) / 2;
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width: WIDTH,
      height,
      viewBox: `0 0 ${WIDTH} ${height}`,
      ...DEFAULTS,
    },
    tag('rect', { width: WIDTH, height, rx: MARGIN + 0.22 * Math.min(pitch, 80), fill: '#fff' }),
    shapeDefinitions(paletteOf(board), look),
    placed(left, MARGIN, pitch, boardDrawing(position, look, highlight)),
    moves.length ? placed(WIDTH / 2, movesTop + GAP / 2, MOVE_PITCH, moveList(scene)) : '',
    caption && captionAt(captionTop, caption),
  );
  return { svg, alt: altText(scene), width: WIDTH, height };
}

function placed(x: number, y: number, pitch: number, drawing: string): string {
  return tag(
    'g',
    { transform: `translate(${rounded(x)} ${rounded(y)})scale(${rounded(pitch / PITCH)})` },
    drawing,
  );
}

/** In centered rows. Where later moves are listed too, the last one played has a ring. */
function moveList({ moves, step, look }: Scene): string {
  const spots = toRows(moves, MOVES_IN_ROW).flatMap((row, down) =>
    row.map((color, across) => ({
      x: (across + 0.5 - row.length / 2) * PITCH,
      y: (down + 0.5) * PITCH,
      color,
    })),
  );
  const last = step < moves.length && spots[step - 1];
  const edge = last && `M${last.x - PITCH / 2} ${last.y - PITCH / 2}h${PITCH}v${PITCH}h${-PITCH}z`;
  const ring = edge && tag('path', { d: edge, fill: 'none', stroke: DARK, 'stroke-width': 12 });
  return squares(spots, look, 0.9 * PITCH) + symbols(spots, look, 0.55 * PITCH) + (ring || '');
}

/** A long one is set smaller. The reader's font is unknown, so this allows for a wide one. */
function captionAt(top: number, caption: string): string {
  const size = Math.min(CAPTION_SIZE, BOARD_SIDE / (0.6 * caption.length));
  return tag(
    'text',
    { x: WIDTH / 2, y: top + CAPTION_SIZE, 'font-size': size, 'font-weight': 600 },
    escaped(caption),
  );
}
