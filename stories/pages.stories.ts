import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { expect } from 'storybook/test';
import { common, perform, scene, widget, type Args, type Story } from './support.js';

export default { ...common, title: 'Pages' } satisfies Meta<Args>;

function midGameIn(style: string): Story {
  return {
    ...scene({}, ['1023'], /Move 4/),
    render: (args) => html`<div style=${style}>${widget(args)}</div>`,
  };
}

export const PhoneWidth = midGameIn('width: 288px');

export const DarkPage = midGameIn(
  'padding: 8px; background: #14181f; color: #e9edf3; color-scheme: dark',
);

export const CustomTheme = midGameIn(`
  padding: 8px; background: #f6efe2; color: #43301c; font-family: Georgia, serif;
  --flood-it-color-0: #27496d; --flood-it-color-1: #b5482f; --flood-it-ink-1: #fff;
  --flood-it-color-2: #e6c068; --flood-it-color-3: #7fb5a4;
  --flood-it-radius: 2px; --flood-it-max-width: 340px`);

export const Spanish = scene({ lang: 'es' }, ['1023'], /Jugada 4/);

/** The events bubble, so one listener on a parent hears both widgets. */
export const ScoresFromTwoWidgets: Story = {
  render() {
    const total = ({ currentTarget }: Event): void => {
      const page = currentTarget as HTMLElement;
      const scores = Array.from(
        page.querySelectorAll('flood-it-5x5'),
        ({ state }) => state?.score ?? 0,
      );
      page.querySelector('output')!.value = String(scores.reduce((sum, score) => sum + score));
    };
    return html`
      <div @complete=${total} @restart=${total}>
        <p>Total score: <output>0</output></p>
        <div style="display: flex; flex-wrap: wrap; gap: 24px">
          ${widget({})} ${widget({ board: '20201/10101/22120/12210/10111' })}
        </div>
      </div>
    `;
  },
  async play({ canvasElement }) {
    const [first, second] = canvasElement.querySelectorAll('flood-it-5x5');
    await perform(first, '10231023', 'check');
    await perform(second, '01201', 'check');
    await expect(canvasElement.querySelector('output')).toHaveTextContent('2000');
  },
};
