import type { Meta } from '@storybook/web-components-vite';
import { pictureOf } from '../src/picture/index.js';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, figure } from './support/scene.js';

/** Pictures for an article: a diagram shows one position, and a replay lets the reader step through a route. Neither is a game. */
export default { ...common, title: 'Figures', tags: ['autodocs'] } satisfies Meta<Args>;

/** The board after three moves: Coral, Blue and Gold. */
export const Diagram = figure(
  { mode: 'diagram', moves: 'C B G' },
  'Gold, flooded Flooded Flooded Teal',
);
/** `moves` can name a route. `largest-region` always plays the color that gains the most tiles. */
export const NamedRoute = figure(
  { mode: 'diagram', moves: 'largest-region' },
  'Largest region (9)',
);
/** `step="3"` stops a diagram after three of its route's moves. */
export const DiagramAtStepThree = figure(
  { mode: 'diagram', moves: 'optimal', step: 3 },
  'Optimal (3 of 8)',
  { step: 3 },
);
/** `highlight` puts a ring on tiles, which are numbered row by row from 0. */
export const HighlightedTiles = figure(
  { mode: 'diagram', moves: 'C', highlight: '0 2 10' },
  'Gold, highlighted',
  { highlighted: [0, 2, 10] },
);
export const HighlightOnTenColors = figure(
  { mode: 'diagram', board: '01234/56789/01234/56789', highlight: '0 1 2 3 4 5 6 7 8 9' },
  'Silver, highlighted',
  { highlighted: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] },
);
export const Replay = figure({ mode: 'replay' }, 'Optimal (8)');
/** `step="3"` opens it after three moves. Back and Next fire a `step` event, which the Actions panel logs. */
export const ReplayFromStepThree = figure({ mode: 'replay', step: 3 }, 'Optimal (8)', { step: 3 });
export const NarrowReplay = figure(
  { mode: 'replay', moves: 'commonest-color', '--flood-it-max-width': '160px' },
  'Commonest color (10)',
);
/** This board is too large to prove a route the shortest, so the caption says "Best known". */
export const BestKnownReplay = figure(
  { mode: 'replay', seed: 'a', size: '32', colors: 10 },
  'Best known',
);
/** Figures shrink to share a row. */
export const RowOfThree = handwritten(
  `<div style="display: flex; gap: 12px; max-width: 600px">
  <flood-it-5x5 mode="diagram"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C B G"></flood-it-5x5>
</div>`,
  { reads: 'Coral Teal Blue Gold Teal' },
);
/** On the right is the SVG from `pictureOf`. Put it inside the tag, and a feed or a browser with no scripts shows it. */
export const BesideItsPicture = handwritten(
  `<div style="display: flex; gap: 12px; align-items: start; max-width: 600px">
  <flood-it-5x5 mode="diagram" moves="C B G" highlight="7 13" style="flex: 1"></flood-it-5x5>
  ${imageOf({ mode: 'diagram', moves: 'C B G', highlight: '7 13' })}
</div>`,
  { highlighted: [7, 13] },
);

function imageOf(attributes: Record<string, string>): string {
  const { svg, alt } = pictureOf(attributes);
  return `<img style="width: 49%" alt="${alt}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
}
