import type { Board } from '../engine/rules/board.js';
import type { Palette } from '../engine/settings/palette.js';
import { spanOf } from './board/region-path.js';
import { inkOn } from './colors.js';

/** What the styles need to know of a game or a figure. Set here, a palette's fills win over the page's. */
export function frameStyle(board: Board, palette: Palette): string {
  const fills = palette.map(({ fill }, id) =>
    fill ? `--flood-it-color-${id}:${fill};--flood-it-ink-${id}:${inkOn(fill)};` : '',
  );
  return `--span:${spanOf(board)};${fills.join('')}`;
}
