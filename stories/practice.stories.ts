import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { common, scene, WIDE } from './support/scene.js';

/** No limit and no strikes, with hints and a lesson on why greedy play loses. */
export default {
  ...common,
  title: 'Practice',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'practice' },
} satisfies Meta<Args>;

export const Fresh = scene({}, { mode: 'practice', says: 'as few moves' });
export const Hint = scene({ steps: '1 hint' }, { played: 1, says: 'begins a shortest route' });
/** A finished run keeps Undo and Show optimal, and its card gives the moves against the optimum. */
export const Optimal = scene(
  { steps: '10231023' },
  { status: 'complete', played: 8, says: 'That is optimal' },
);
export const LongerThanOptimal = scene(
  { steps: '123210231' },
  { status: 'complete', played: 9, says: 'The optimum is 8' },
);
export const FinishedWithAHostButton = scene(
  { steps: '10231023', children: '<button slot="complete">Now the challenge</button>' },
  { status: 'complete', played: 8, reads: 'Undo Show optimal', slotted: ['Now the challenge'] },
);
export const LessonOpen = scene(
  { steps: 'optimal' },
  { isLessonOpen: true, isWide: true, reads: '415' },
);
/** Under 600 px, the lesson is one column. */
export const NarrowLesson = scene(
  { steps: 'optimal', '--flood-it-max-width': '400px' },
  { isLessonOpen: true, isWide: false, reads: '415' },
);
export const FirstLosingMove = scene(
  { steps: '123210231 optimal' },
  { status: 'complete', played: 9, isLessonOpen: true, reads: 'your first losing move' },
);
export const GreedyTies = scene(
  { board: '0101/1010/0110', steps: 'optimal' },
  { isLessonOpen: true, reads: 'ties with' },
);
export const TooLargeToProve = scene(
  { seed: 'a', size: '24', colors: '6', steps: 'optimal' },
  { isLessonOpen: true, reads: 'Too many to count' },
);
export const Sacrifices = scene(
  { board: '20201/10101/22120/12210/10111', steps: 'optimal' },
  { isLessonOpen: true, reads: 'pass up' },
);
export const LosesOnlyByItsTieBreak = scene(
  { board: '5x5:3233123312110233123001003', steps: 'optimal' },
  { isLessonOpen: true, reads: 'breaks ties' },
);
