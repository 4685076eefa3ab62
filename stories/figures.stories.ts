import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, figure } from './support/scene.js';

/** A position or a route, for the text of an article. A figure is no game, and fires no event. */
export default { ...common, title: 'Figures', tags: ['autodocs'] } satisfies Meta<Args>;

export const Diagram = figure(
  { mode: 'diagram', moves: 'C B G' },
  'Gold, flooded Flooded Flooded Teal',
);
export const DiagramOfANamedRoute = figure(
  { mode: 'diagram', moves: 'largest-region' },
  'Largest region (9)',
);
export const Replay = figure({ mode: 'replay' }, 'Optimal (8)');
export const NarrowReplay = figure(
  { mode: 'replay', moves: 'commonest-color', '--flood-it-max-width': '160px' },
  'Commonest color (10)',
);
export const ReplayWithNoProof = figure(
  { mode: 'replay', seed: 'a', size: '32', colors: '10' },
  'Best known',
);
/** The board, its moves, Back and Next run from left to right on any page. */
export const RightToLeftReplay = handwritten(
  `<div dir="rtl">
  <flood-it-5x5 mode="replay"></flood-it-5x5>
</div>`,
  { reads: 'Optimal (8)' },
);
export const RowOfThree = handwritten(
  `<div style="display: flex; gap: 12px; max-width: 600px">
  <flood-it-5x5 mode="diagram"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C B G"></flood-it-5x5>
</div>`,
  { reads: 'Coral Teal Blue Gold Teal' },
);
