import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing, type TemplateResult } from 'lit';
import { action } from 'storybook/actions';
import { expect, userEvent, waitFor } from 'storybook/test';
import type { FloodItElement } from '../src/index.js';

const ATTRIBUTES = [
  'board',
  'seed',
  'size',
  'colors',
  'limit',
  'slack',
  'mode',
  'persist',
  'lang',
] as const;

export type Args = Partial<
  Record<Exclude<(typeof ATTRIBUTES)[number], 'persist'>, string> & { persist: boolean }
>;
export type Story = StoryObj<Args>;

const report = ({ type, detail }: CustomEvent): void => action(type)(detail);

export function widget(args: Args): TemplateResult {
  return html`
    <flood-it-5x5
      board=${args.board ?? nothing}
      seed=${args.seed ?? nothing}
      size=${args.size ?? nothing}
      colors=${args.colors ?? nothing}
      limit=${args.limit ?? nothing}
      slack=${args.slack ?? nothing}
      mode=${args.mode ?? nothing}
      lang=${args.lang ?? nothing}
      ?persist=${args.persist}
      @move=${report}
      @strike=${report}
      @deadlock=${report}
      @complete=${report}
      @undo=${report}
      @restart=${report}
    ></flood-it-5x5>
  `;
}

/** What every file of stories shares: the element, a control for each attribute, and its events. */
export const common = {
  component: 'flood-it-5x5',
  render: widget,
  argTypes: {
    board: { control: 'text' },
    seed: { control: 'text' },
    size: { control: 'text' },
    colors: { control: 'text' },
    limit: { control: 'text' },
    slack: { control: 'text' },
    mode: { control: 'inline-radio', options: ['challenge', 'practice'] },
    persist: { control: 'boolean' },
    lang: {
      description: 'The language, here or on any ancestor.',
      control: 'inline-radio',
      options: ['en', 'es', 'fr', 'de'],
    },
  },
  parameters: { controls: { include: ATTRIBUTES } },
} satisfies Meta<Args>;

/** Clicks through a script of steps: each is a route in digits, or a button's part name. */
export async function perform(game: FloodItElement, ...steps: string[]): Promise<void> {
  await game.ready;
  const parts = (name: string): NodeListOf<Element> =>
    game.shadowRoot!.querySelectorAll(`[part~=${name}]`);
  for (const step of steps) {
    const buttons = /^\d/.test(step)
      ? Array.from(step, (color) => parts('swatch')[+color])
      : parts(step);
    for (const button of buttons) await userEvent.click(button);
  }
}

/** A story that performs its steps, and ends with the status line saying what it should. */
export function scene(args: Args, steps: string[], status: RegExp): Story {
  return {
    args,
    async play({ canvasElement }) {
      const game = canvasElement.querySelector('flood-it-5x5')!;
      const root = game.shadowRoot!;
      await perform(game, ...steps);
      await waitFor(() => expect(root.querySelector('progress')).toBeNull(), { timeout: 60_000 });
      await expect(root.querySelector('[part=status]')).toHaveTextContent(status);
      await Promise.allSettled(root.getAnimations().map(({ finished }) => finished));
    },
  };
}
