import type { Meta } from '@storybook/web-components-vite';
import { common, scene, type Args } from './support.js';

export default { ...common, title: 'Practice', args: { mode: 'practice' } } satisfies Meta<Args>;

export const Fresh = scene({}, [], /as few moves/);
export const Hint = scene({}, ['1', 'hint'], /shortest route\. 7 moves left/);
export const Optimal = scene({}, ['10231023'], /That is optimal/);
export const LongerThanOptimal = scene({}, ['123210231'], /9 moves\. The optimum is 8/);
export const LessonOpen = scene({}, ['optimal'], /optimum is 8/);
export const FirstLosingMove = scene({}, ['123210231', 'optimal'], /optimum is 8/);
export const GreedyTies = scene({ board: '0101/1010/0110' }, ['optimal'], /optimum is/);
export const TooLargeToProve = scene(
  { seed: 'a', size: '24', colors: '6' },
  ['optimal'],
  /best known/,
);
