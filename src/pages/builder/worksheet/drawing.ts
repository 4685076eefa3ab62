import { html, type TemplateResult } from 'lit';
import { paletteOf, type Board } from '../../../engine/rules/board.js';
import { replay } from '../../../engine/rules/flood.js';
import { boardDrawing } from '../../../picture/board.js';
import { blend, tag } from '../../../picture/markup.js';
import { PITCH, shapeDefinitions, squares, symbols, type Look } from '../../../picture/tiles.js';
import { inlineDrawing } from '../views/drawing.js';

/** Light enough to print as pale greys, and to be shaded over in pencil. */
function tinted(look: Look): Look {
  return {
    ...look,
    paints: look.paints.map(([fill]) => [blend(fill, '#ffffffc4'), '#000', '#00000000']),
  };
}

/** Lines part the patches of color, and a heavy one marks the corner where the region starts. */
export function paperBoard(board: Board, look: Look, tileMm: number): TemplateResult {
  const { width, height, tiles } = board;
  const borders = tiles.map((color, at) => {
    const corner = `M${(at % width) * PITCH} ${Math.floor(at / width) * PITCH}`;
    const left = at % width > 0 && color !== tiles[at - 1] ? `${corner}v${PITCH}` : '';
    return at >= width && color !== tiles[at - width] ? `${left}${corner}h${PITCH}` : left;
  });
  const drawing = inlineDrawing(
    board,
    shapeDefinitions(paletteOf(board), look),
    // The region is the learner's to shade.
    boardDrawing({ ...replay(board, []), region: [] }, tinted(look)),
    tag('path', { class: 'borders', d: borders.join('') }),
    tag('rect', { class: 'frame', width: width * PITCH, height: height * PITCH }),
    tag('rect', { class: 'start', width: PITCH, height: PITCH }),
  );
  return html`<div class="board" style=${`width:${width * tileMm}mm;--mm:${PITCH / tileMm}px`}>
    ${drawing}
  </div>`;
}

/** One tile by itself, for the color key and the answers. A board defines its shape. */
export function paperTile(color: number, look: Look): TemplateResult {
  const [spots, pale] = [[{ x: PITCH / 2, y: PITCH / 2, color }], tinted(look)];
  const drawing = inlineDrawing(
    { width: 1, height: 1 },
    squares(spots, pale, PITCH),
    symbols(spots, pale, 0.6 * PITCH),
  );
  return html`<span class="tile">${drawing}</span>`;
}
