import type { Meta } from '@storybook/web-components-vite';
import { generateBoard, solve } from '../src/engine/index.js';
import { localDate } from '../src/engine/settings/settings.js';
import pastMidnight from './html/past-midnight.html?raw';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, scene, WIDE } from './support/scene.js';

/** `seed="daily"` generates the board from the reader's date, so there is a new puzzle every day. */
export default {
  ...common,
  title: 'Daily',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'challenge' },
} satisfies Meta<Args>;

const todaysRoute = solve(generateBoard(localDate())).moves.join('');

export const Today = scene({ seed: 'daily', difficulty: 'medium' }, { reads: 'Yesterday' });
export const YesterdaysSolution = {
  ...scene({ seed: 'daily', steps: 'yesterday' }, { reads: 'Optimal (' }),
  name: 'Yesterday’s Solution',
};
/** A lost game can be shared too. */
export const Lost = scene(
  { seed: 'daily', steps: `${'01'.repeat(8)} check check` },
  { status: 'deadlocked', played: undefined, strikes: 2, reads: 'Share' },
);
/** With `persist`, the widget counts the days won and the streak. Share gives a result to paste anywhere. */
export const WonWithStreak = scene(
  { seed: 'daily', persist: true, steps: `${todaysRoute} check` },
  { status: 'complete', played: undefined, reads: 'Streak 1' },
);
/** Once the day is won, Share and Copy stay beside the date, and still report that win. */
export const PlayingAgain = scene(
  { seed: 'daily', steps: `${todaysRoute} check restart` },
  { reads: 'Copy' },
);
/** A page left open overnight keeps its board, and offers the new one with a Today button. This story opens with the clock set back a day. */
export const PastMidnight = handwritten(pastMidnight, { says: 'It is a new day', reads: 'Today' });
