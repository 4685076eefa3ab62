import type { Meta } from '@storybook/web-components-vite';
import { expect } from 'storybook/test';
import { common, scene, type Args, type Story } from './support.js';

export default { ...common, title: 'Boards' } satisfies Meta<Args>;

export const CustomBoard = scene({ board: 'BBCG/CGBG/GCCB/BGBC', slack: '1' }, [], /optimum is/);
export const Rectangle = scene({ seed: 'river', size: '9x4' }, [], /optimum is/);
export const Daily = scene({ seed: 'daily', size: '6' }, [], /optimum is/);
export const Classic = scene({ seed: 'classic', size: '14', colors: '6' }, [], /optimum is/);
export const TenColors = scene({ seed: 'ten', size: '7', colors: '10' }, [], /optimum is/);
export const Largest = scene({ seed: 'largest', size: '32', colors: '10' }, [], /best known/);

/** The search takes a second or so. Change the seed to see it again. */
export const Searching: Story = {
  args: { seed: 'slow', size: '28', colors: '8' },
  async play({ canvasElement }) {
    const game = canvasElement.querySelector('flood-it-5x5')!;
    // A new board, in case the first search is over by now.
    game.seed += '!';
    await Promise.resolve();
    await expect(game.shadowRoot!.querySelector('progress')).not.toBeNull();
  },
};

export const ErrorInTheBoard = scene({ board: '01231/1132/20231' }, [], /Row 2 has 4 tiles/);
export const ErrorOfMarkup = scene({ board: '<b>01</b>/10' }, [], /is not a color/);
export const ErrorInANumber = scene({ limit: 'abc' }, [], /limit must be/);
export const ErrorInTheSize = scene({ seed: 'a', size: '1000' }, [], /at most 32/);
export const ErrorOfTooManyColors = scene({ seed: 'a', size: '2', colors: '5' }, [], /too small/);
export const ErrorInTheMode = scene({ mode: 'easy' }, [], /mode must be/);
export const ErrorOfALowLimit = scene({ limit: '7' }, [], /needs 8 moves/);
export const ErrorOfAConflict = scene({ limit: '9', slack: '1' }, [], /cannot go with/);
export const ErrorOfAMissingSeed = scene({ size: '7' }, [], /needs a seed/);
