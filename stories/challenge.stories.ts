import type { Meta } from '@storybook/web-components-vite';
import { common, scene, type Args } from './support.js';

export default {
  ...common,
  title: 'Challenge',
  tags: ['autodocs'],
  parameters: {},
} satisfies Meta<Args>;

export const Fresh = scene({}, [], /at most 8 moves/);
export const MidGame = scene({}, ['1023'], /Move 4/);
export const IncompleteCheck = scene({}, ['1023', 'check'], /4 moves left/);
export const FloodedButUnchecked = scene({}, ['10231023'], /Press Check board/);
export const FirstStrike = scene({}, ['10231021', 'check'], /^Strike/);
export const RepairedAfterAStrike = scene({}, ['10231021', 'check', 'undo', '3', 'check'], /1,000/);
export const OverTheLimit = scene({}, ['123210231'], /over the limit/);
export const Deadlock = scene({}, ['12121212', 'check', 'check'], /Two strikes/);
export const CompleteByFirstRoute = scene({}, ['10231023', 'check'], /1,000/);
export const CompleteBySecondRoute = scene({}, ['13210231', 'check'], /1,000/);
export const CompleteByThirdRoute = scene({}, ['13231023', 'check'], /1,000/);
