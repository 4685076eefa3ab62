import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Args } from './args.js';
import { render } from './render.js';
import type { Shows } from './shows.js';

export type Story = StoryObj<Args>;

const UNTOUCHED: Shows = {
  status: 'playing',
  played: 0,
  strikes: 0,
  isLessonOpen: false,
  areRulesOpen: false,
};

/** What every file of scenes shares. */
export const common = { component: 'flood-it-5x5', render } satisfies Meta<Args>;

/** With the controls beside the board, a laptop's window shows a whole game. */
export const WIDE: Args = { '--flood-it-max-width': '640px' };

/** A story of a game. `shows` names what differs from an untouched one. */
export function scene(args: Args, shows: Shows): Story {
  return { args, parameters: { shows: { ...UNTOUCHED, ...shows } } };
}

/** A story of an author's error. Each of the `remedies` corrects it alone, and has a control. */
export function mistake(args: Args, says: string, remedies: Args): Story {
  return { args, parameters: { remedies, shows: { says } } };
}

/** A story of a diagram or a replay, which has no state. */
export function figure(args: Args, reads: string, shows?: Shows): Story {
  return { args, parameters: { shows: { reads, ...shows } } };
}
