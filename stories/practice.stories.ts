import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { common, scene, WIDE } from './support/scene.js';

/** `mode="practice"` has no limit and no strikes. It gives hints, and Show optimal opens a lesson on the shortest route. */
export default {
  ...common,
  title: 'Practice',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'practice' },
} satisfies Meta<Args>;

export const Fresh = scene({}, { mode: 'practice', says: 'as few moves' });
export const Hint = scene({ steps: '1 hint' }, { played: 1, says: 'begins a shortest route' });
/** A finished game says how it compares with the shortest route. Undo and Show optimal still work. */
export const Optimal = scene(
  { steps: '10231023' },
  { status: 'complete', played: 8, says: 'That is optimal' },
);
export const LongerThanOptimal = scene(
  { steps: '123210231' },
  { status: 'complete', played: 9, says: 'The optimum is 8' },
);
/** The lesson sets the shortest route beside two greedy ones, which always take what looks best right now. */
export const LessonOpen = scene(
  { steps: 'optimal' },
  { isLessonOpen: true, isWide: true, reads: '415' },
);
/** Under 600 px, the lesson is one column. */
export const NarrowLesson = scene(
  { steps: 'optimal', '--flood-it-max-width': '400px' },
  { isLessonOpen: true, isWide: false, reads: '415' },
);
/** The lesson names the move after which the player could no longer finish in the fewest moves. */
export const FirstLosingMove = scene(
  { steps: '123210231 optimal' },
  { status: 'complete', played: 9, isLessonOpen: true, reads: 'your first losing move' },
);
/** To finish this board in the fewest moves, a player must pass up a bigger gain. The lesson says where. */
export const Sacrifices = scene(
  { board: '20201/10101/22120/12210/10111', steps: 'optimal' },
  { isLessonOpen: true, reads: 'pass up' },
);
/** On an easy board, greedy play is as short as the shortest route. */
export const GreedyTies = scene(
  { board: '0101/1010/0110', steps: 'optimal' },
  { isLessonOpen: true, reads: 'ties with' },
);
/** Here two colors gain equally many tiles, and greedy play loses only because it picks the wrong one. */
export const GreedyPicksBadly = scene(
  { board: '5x5:3233123312110233123001003', steps: 'optimal' },
  { isLessonOpen: true, reads: 'breaks ties' },
);
/** On a large board the search stops early, and the lesson shows the best route that it found. */
export const TooLargeToProve = scene(
  { seed: 'a', size: '24', colors: 6, steps: 'optimal' },
  { isLessonOpen: true, reads: 'Too many to count' },
);
