import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { common, scene, WIDE } from './support/scene.js';

/** The default mode: flood the board within its limit, then press Check board. */
export default {
  ...common,
  title: 'Challenge',
  tags: ['autodocs'],
  args: WIDE,
} satisfies Meta<Args>;

const WON = { status: 'complete', played: 8, score: 1000, says: '1,000' } as const;
const LOST = { status: 'deadlocked', played: 8, strikes: 2, says: 'Two strikes' } as const;

const HOST_BUTTONS =
  '<button slot="complete">Next puzzle</button><button slot="deadlock">See a solution</button>';

export const Fresh = scene({}, { says: 'flood the board in 8 moves' });
export const RulesOpen = scene({ steps: 'rules' }, { areRulesOpen: true });
export const MidGame = scene({ steps: '1023' }, { played: 4, says: 'Teal took' });
/** With moves left, a Check costs nothing. */
export const IncompleteCheck = scene({ steps: '1023 check' }, { played: 4, says: '4 moves left' });
/** The prompt on the board is a second Check. */
export const FloodedButUnchecked = scene(
  { steps: '10231023' },
  { played: 8, says: 'All 25 tiles flooded', reads: 'Flooded in 8 moves. Check board' },
);
/** Undo becomes the solid button. */
export const OutOfMoves = scene({ steps: '10231021' }, { played: 8, says: 'Out of moves' });
export const FirstStrike = scene(
  { steps: '10231021 check' },
  { played: 8, strikes: 1, says: 'Strike' },
);
/** A first strike does not lower the score. */
export const RepairedAfterAStrike = scene(
  { steps: '10231021 check undo 3 check' },
  { ...WON, strikes: 1 },
);
/** Over the limit, the prompt is only text. */
export const OverTheLimit = scene(
  { steps: '123210231' },
  { played: 9, says: 'Over the limit', reads: 'Flooded in 9 moves. Over the limit' },
);
/** The track of moves makes room for each one past the limit. */
export const TrackPastTheLimit = scene({ steps: '121212121212' }, { played: 12, reads: '4 over' });
/** With more than 24 slots, the moves scroll over a gauge. */
export const LongTrack = scene(
  { seed: 'classic', size: '14', colors: '6', limit: '40', steps: '012345'.repeat(4) },
  { played: undefined, reads: 'Move 23' },
);
/** The second strike ends the run. Only Restart goes on from here. */
export const Deadlock = scene({ steps: '12121212 check check' }, LOST);
export const CompleteByFirstRoute = scene({ steps: '10231023 check' }, WON);
export const CompleteBySecondRoute = scene({ steps: '13210231 check' }, WON);
export const CompleteByThirdRoute = scene({ steps: '13231023 check' }, WON);
/** The `complete` slot holds the page's own button or link. */
export const CompleteWithAHostButton = scene(
  { steps: '10231023 check', children: HOST_BUTTONS },
  { ...WON, slotted: ['Next puzzle'] },
);
/** So does the `deadlock` slot. */
export const DeadlockWithAHostButton = scene(
  { steps: '10231021 check check', children: HOST_BUTTONS },
  { ...LOST, slotted: ['See a solution'] },
);
