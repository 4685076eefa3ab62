import type { Meta } from '@storybook/web-components-vite';
import twoWidgets from './html/two-widgets.html?raw';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, scene, WIDE } from './support/scene.js';

/** Your page can add its own button to an ending, and listen to what the player does. */
export default {
  ...common,
  title: 'Slots and events',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'challenge' },
} satisfies Meta<Args>;

const BUTTONS =
  '<button slot="complete">Next puzzle</button><button slot="deadlock">See a solution</button>';

/** A button or link with `slot="complete"` appears with a win. It does nothing here: your page gives it its job. */
export const ButtonAfterWinning = scene(
  { steps: '10231023 check', children: BUTTONS },
  { status: 'complete', played: 8, score: 1000, slotted: ['Next puzzle'] },
);
/** One with `slot="deadlock"` appears after the second strike. */
export const ButtonAfterDeadlock = scene(
  { steps: '10231021 check check', children: BUTTONS },
  { status: 'deadlocked', played: 8, strikes: 2, slotted: ['See a solution'] },
);
/** A finished practice game shows the `complete` slot too. */
export const ButtonAfterPractice = scene(
  {
    mode: 'practice',
    steps: '10231023',
    children: '<button slot="complete">Now the challenge</button>',
  },
  { status: 'complete', played: 8, reads: 'Undo Show optimal', slotted: ['Now the challenge'] },
);
/** The events bubble, so one listener on a parent hears both widgets. Press Restart on one, and the total falls. */
export const ScoresFromTwoWidgets = handwritten(twoWidgets, { score: 1000 });
