import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, figure } from './support/scene.js';

/** A position or a route, for the text of an article. A figure is no game, and fires no game event. */
export default { ...common, title: 'Figures', tags: ['autodocs'] } satisfies Meta<Args>;

export const Diagram = figure(
  { mode: 'diagram', moves: 'C B G' },
  'Gold, flooded Flooded Flooded Teal',
);
export const DiagramOfANamedRoute = figure(
  { mode: 'diagram', moves: 'largest-region' },
  'Largest region (9)',
);
/** A ring shows inside the region and outside it. */
export const HighlightInADiagram = figure(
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
/** Back and Next fire `step`, which the Actions panel logs. */
export const ReplayAtAStep = figure({ mode: 'replay', step: '3' }, 'Optimal (8)', { step: 3 });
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
/** An error is as narrow as the figure that it stands for. */
export const ErrorInARowOfThree = handwritten(
  `<div style="display: flex; gap: 12px; max-width: 600px">
  <flood-it-5x5 mode="diagram"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C C"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C B G"></flood-it-5x5>
</div>`,
  [{ reads: 'Blue, flooded' }, { says: 'Move 2' }, { reads: 'Gold, flooded' }],
);
