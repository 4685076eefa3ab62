import { html, nothing, type TemplateResult } from 'lit';
import { floodTree, type Arrival } from '../../engine/analysis/flood-tree.js';
import type { Board } from '../../engine/rules/board.js';
import { icon } from '../icons.js';
import type { Model } from '../model.js';
import { spanOf } from '../board/region-path.js';

/** A larger board has no room for the numbers, and stays flooded. */
const WIDEST = 8;

/** On a won board: the move in which each tile fell, and the way that the flood came. */
export function winMap({ t, game, highlight }: Model): unknown {
  const { board } = game.puzzle;
  if (game.status !== 'complete' || spanOf(board) > WIDEST) return nothing;
  const arrivals = floodTree(board, game.history);
  const lastMove = arrivals.at(-1)!.move;

  const disc = ({ tile, move }: Arrival): TemplateResult => {
    const [x, y] = placeOf(board, tile);
    const color = board.tiles[tile];
    return html`
      <div
        class="disc ${move === lastMove ? 'last' : ''} ${highlight.has(tile) ? 'pointed-at' : ''}"
        data-color=${color}
        .style="--x:${x};--y:${y};--turn:${move / lastMove}"
      >
        ${move ? html`<span .textContent=${t.number(move)}></span>` : icon('drop')}
        <small class="symbol" data-letter=${t.letter(color)}></small>
      </div>
    `;
  };
  const river = ({ tile, move, from }: Arrival): TemplateResult => {
    const [x, y] = placeOf(board, Math.min(tile, from));
    const way = Math.abs(tile - from) === 1 ? 'across' : 'down';
    return html`
      <div
        class="river ${way}"
        data-color=${board.tiles[tile]}
        .style="--x:${x};--y:${y};--turn:${move / lastMove}"
      ></div>
    `;
  };

  return html`
    <div class="map own-colors" aria-hidden="true">
      <div class="plot">
        <svg viewBox="0 0 ${board.width} ${board.height}">
          <path class="sparks" d=${sparksPath(board)} />
        </svg>
        ${arrivals.slice(1).map(river)} ${arrivals.map(disc)}
      </div>
    </div>
  `;
}

/** A tile's center. */
function placeOf({ width }: Board, tile: number): [x: number, y: number] {
  return [(tile % width) + 0.5, Math.floor(tile / width) + 0.5];
}

/** Small stars, scattered over the points where four tiles meet. */
function sparksPath({ width, height }: Board): string {
  let path = '';
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      if ((x * 2 + y * y) % 3 !== 2) continue;
      const size = (x + y) % 2 ? 0.13 : 0.08;
      const tips = [`${x + size} ${y}`, `${x} ${y + size}`, `${x - size} ${y}`, `${x} ${y - size}`];
      path += `M${tips[3]}${tips.map((tip) => `Q${x} ${y} ${tip}`).join('')}`;
    }
  }
  return path;
}
