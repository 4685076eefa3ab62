import type { Meta } from '@storybook/web-components-vite';
import { generateBoard, solve } from '../src/engine/index.js';
import { localDate } from '../src/engine/settings.js';
import type { Args } from './support/args.js';
import { common, scene, WIDE } from './support/scene.js';

/** `seed="daily"` is the reader's own date, so these boards change every day. */
export default { ...common, title: 'Daily', tags: ['autodocs'], args: WIDE } satisfies Meta<Args>;

const todaysRoute = solve(generateBoard(localDate())).moves.join('');

export const Today = scene({ seed: 'daily', difficulty: 'medium' }, { reads: 'Yesterday' });
export const YesterdaysSolution = {
  ...scene({ seed: 'daily', steps: 'yesterday' }, { reads: 'Optimal (' }),
  name: 'Yesterday’s Solution',
};
/** Share is for any run that has ended. Two colors alone never flood a board of four. */
export const Lost = scene(
  { seed: 'daily', steps: `${'01'.repeat(8)} check check` },
  { status: 'deadlocked', played: undefined, strikes: 2, reads: 'Share' },
);
/** With `persist` it counts days won, and the streak. Press Share for the lines to paste. */
export const WonWithAStreak = scene(
  { seed: 'daily', persist: true, steps: `${todaysRoute} check` },
  { status: 'complete', played: undefined, reads: 'Streak 1' },
);
/** Once the day is won, Share and Copy stay beside the date, and go on reporting that win. */
export const PlayingAgainAfterAWin = scene(
  { seed: 'daily', steps: `${todaysRoute} check restart` },
  { reads: 'Copy' },
);
