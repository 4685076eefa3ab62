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

export const Fresh = scene({}, { says: 'at most 8 moves' });
export const RulesOpen = scene({ steps: 'rules' }, { areRulesOpen: true });
export const MidGame = scene({ steps: '1023' }, { played: 4, says: 'Move 4' });
/** With moves left, a Check costs nothing. */
export const IncompleteCheck = scene({ steps: '1023 check' }, { played: 4, says: '4 moves left' });
export const FloodedButUnchecked = scene({ steps: '10231023' }, { played: 8, says: 'Check board' });
export const FirstStrike = scene(
  { steps: '10231021 check' },
  { played: 8, strikes: 1, says: 'Strike' },
);
/** A first strike does not lower the score. */
export const RepairedAfterAStrike = scene(
  { steps: '10231021 check undo 3 check' },
  { ...WON, strikes: 1 },
);
export const OverTheLimit = scene({ steps: '123210231' }, { played: 9, says: 'over the limit' });
/** The second strike ends the run. Only Restart goes on from here. */
export const Deadlock = scene(
  { steps: '12121212 check check' },
  { status: 'deadlocked', played: 8, strikes: 2, says: 'Two strikes' },
);
export const CompleteByFirstRoute = scene({ steps: '10231023 check' }, WON);
export const CompleteBySecondRoute = scene({ steps: '13210231 check' }, WON);
export const CompleteByThirdRoute = scene({ steps: '13231023 check' }, WON);
