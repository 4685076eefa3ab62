import type { Meta } from '@storybook/web-components-vite';
import { expect, spyOn, userEvent, waitFor } from 'storybook/test';
import type { FloodItElement } from '../src/index.js';
import twoWidgets from './html/two-widgets.html?raw';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { render } from './support/render.js';
import type { Story } from './support/scene.js';
import { source } from './support/source.js';
import type { Toolbar } from './support/toolbar.js';

/** Tests that play by themselves, with clicks and keys. The Interactions panel lists each step. */
export default {
  title: 'Interaction tests',
  // No control, link or saved run can change where a test starts, or the words that it looks for.
  globals: { lang: 'en' },
  parameters: { controls: { disable: true }, interactions: { disable: false } },
} satisfies Meta;

const partsOf = (game: FloodItElement, name: string): NodeListOf<Element> =>
  game.shadowRoot!.querySelectorAll(`[part~=${name}]`);

function interaction(args: Args, test: (game: FloodItElement) => Promise<void>): Story {
  const transform = (_: string, { globals }: { globals: Toolbar }): string => source(args, globals);
  return {
    render: (_, context) => render(args, context),
    parameters: { docs: { source: { transform } } },
    async play({ canvasElement }) {
      const game = canvasElement.querySelector('flood-it-5x5')!;
      await game.ready;
      await test(game);
    },
  };
}

export const WinByClicks = interaction({}, async (game) => {
  for (const color of '10231023') await userEvent.click(partsOf(game, 'swatch')[Number(color)]);
  await userEvent.click(partsOf(game, 'check')[0]);
  await expect(game.state).toMatchObject({ status: 'complete', score: 1000 });
});

export const RepairByKeys = interaction({}, async (game) => {
  game.focus();
  await userEvent.keyboard('21342132{Enter}{Backspace}4{Enter}');
  await expect(game.state).toMatchObject({ strikes: 1, score: 1000 });
});

/** Presses Share after a lost daily, on a device with no share sheet. */
function sharing(writeText: Clipboard['writeText'], says: string): Story {
  return interaction({ seed: 'daily', steps: `${'01'.repeat(8)} check check` }, async (game) => {
    Object.defineProperty(navigator, 'share', { value: undefined, configurable: true });
    const clipboard = spyOn(navigator.clipboard, 'writeText').mockImplementation(writeText);
    try {
      await userEvent.click(partsOf(game, 'share')[0]);
      await waitFor(() => expect(partsOf(game, 'status')[0]).toHaveTextContent(says));
    } finally {
      Reflect.deleteProperty(navigator, 'share');
      clipboard.mockRestore();
    }
  });
}

export const ShareByClipboard = sharing(() => Promise.resolve(), 'Copied');

/** In a frame that allows neither the share sheet nor the clipboard. */
export const ShareByHand = sharing(() => Promise.reject(new Error('Not allowed')), 'Copy the text');

export const RestartLowersTheTotal: Story = {
  ...handwritten(twoWidgets),
  async play({ canvasElement }) {
    const total = canvasElement.querySelector('output');
    await waitFor(() => expect(total).toHaveTextContent('2000'));
    await userEvent.click(partsOf(canvasElement.querySelector('flood-it-5x5')!, 'restart')[0]);
    await expect(total).toHaveTextContent('1000');
  },
};
