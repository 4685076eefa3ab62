import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, mistake, type Story } from './support/scene.js';

/** When an attribute is wrong, the widget says why in place of the game. Open a story to correct it in the Controls panel. */
export default {
  ...common,
  title: 'Author errors',
  tags: ['autodocs'],
} satisfies Meta<Args>;

export const ShortRow = mistake({ board: '01231/1132/20231' }, 'Row 2 has 4 tiles', {
  board: '01231/11320/20231',
});
/** The message quotes the author's text, and never runs it as HTML. */
export const MarkupInTheBoard = mistake({ board: '<b>01</b>/10' }, 'is not a color', {
  board: '01/10',
});
export const MissingSeed = mistake({ size: '7' }, 'needs a seed', { seed: 'river', size: '' });
export const BoardTooLarge = mistake({ seed: 'a', size: '1000' }, 'at most 32', { size: '10' });
export const TooManyColors = mistake({ seed: 'a', size: '2', colors: '5' }, 'too small', {
  size: '3',
  colors: '3',
});
export const TooLargeForDifficulty = mistake(
  { seed: 'a', size: '12', difficulty: 'hard' },
  'sides of 4 to 10',
  { size: '6', difficulty: '' },
);
export const UnreadableLimit = mistake({ limit: 'abc' }, 'limit must be', { limit: '10' });
export const LimitTooLow = mistake({ limit: '7' }, 'needs 8 moves', { limit: '8' });
/** Players may meet this error too, so it is the one cause that is translated. */
export const LimitTooLowInGerman: Story = {
  ...mistake({ limit: '7' }, 'braucht 8 Züge', { limit: '8' }),
  globals: { lang: 'de' },
};
export const LimitWithSlack = mistake({ limit: '9', slack: '1' }, 'cannot go with', {
  limit: '',
  slack: '',
});
export const UnknownMode = mistake({ mode: 'easy' }, 'mode must be', { mode: 'practice' });
export const UnknownSymbols = mistake({ symbols: 'dots' }, 'letters or shapes', {
  symbols: 'shapes',
});
export const HighlightOffTheBoard = mistake({ highlight: '3 25' }, 'from 0 to 24', {
  highlight: '3 24',
});
export const IllegalMove = mistake({ mode: 'diagram', moves: 'C B B' }, 'Move 3', {
  moves: 'C B G',
});
export const RepeatedColorName = mistake({ palette: 'Red, Red' }, 'give each its own', {
  palette: 'Red, Rose',
});
export const SizeOrFirstRow = mistake({ board: '2 2\n0 1\n1 0' }, 'could be the size', {
  board: '22/01/10',
});
/** HTML does not close a tag at `/>`. What follows is shown under the puzzle, and the console names the cause. */
export const UnclosedTag = handwritten(
  `<div>
  <flood-it-5x5 board="01/10" />
  <h2>The rest of the post</h2>
</div>`,
  { slotted: ['The rest of the post'] },
);
/** The message is as narrow as the figure that it replaces, so the row keeps its shape. */
export const AmongFigures = handwritten(
  `<div style="display: flex; gap: 12px; max-width: 600px">
  <flood-it-5x5 mode="diagram"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C C"></flood-it-5x5>
  <flood-it-5x5 mode="diagram" moves="C B G"></flood-it-5x5>
</div>`,
  [{ reads: 'Blue, flooded' }, { says: 'Move 2' }, { reads: 'Gold, flooded' }],
);
