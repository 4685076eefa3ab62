import type { Meta } from '@storybook/web-components-vite';
import form from './html/form.html?raw';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, scene, WIDE } from './support/scene.js';

/** With a `name`, the puzzle is a field of the form around it, and sends the player's moves. */
export default {
  ...common,
  title: 'Forms',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'challenge' },
} satisfies Meta<Args>;

/** `required` holds Send back until the puzzle is won. To win, play Coral, Gold, Blue and Coral, and check the board. */
export const RequiredField = handwritten(form, { status: 'playing', limit: 4 });
/** `disabled` stops the player, and leaves the puzzle out of its form. */
export const Disabled = scene({ name: 'answer', disabled: true, steps: '102' }, { played: 3 });
/** A disabled `<fieldset>` does the same. */
export const InDisabledFieldset = handwritten(
  `<fieldset disabled style="max-width: 400px">
  <legend>Question 2 opens later</legend>
  <flood-it-5x5 name="answer" board="012/120/201"></flood-it-5x5>
</fieldset>`,
  { status: 'playing' },
);
