import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, scene, type Shows, type Story } from './support/scene.js';
import twoWidgets from './two-widgets.html?raw';

/** The widget takes its width, font, text color and language from the page around it. */
export default { ...common, title: 'Pages', tags: ['autodocs'] } satisfies Meta<Args>;

const midGame = (args: Args, shows?: Shows): Story =>
  scene({ steps: '1023', ...args }, { played: 4, ...shows });

/** By default it is a column, at most 400 px wide. */
export const Column = midGame({}, { isWide: false });
/** Given 600 px or more, the controls sit beside the board. */
export const Wide = midGame({ '--flood-it-max-width': '760px' }, { isWide: true });
export const PhoneWidth = midGame({ pageStyle: 'width: 288px' });
export const DarkPage = midGame({
  pageStyle: 'padding: 8px; background: #14181f; color: #e9edf3; color-scheme: dark',
});
export const CustomTheme = midGame({
  pageStyle: 'padding: 8px; background: #f6efe2; color: #43301c; font-family: Georgia, serif',
  '--flood-it-color-0': '#27496d',
  '--flood-it-color-1': '#b5482f',
  '--flood-it-ink-1': '#ffffff',
  '--flood-it-color-2': '#e6c068',
  '--flood-it-color-3': '#7fb5a4',
  '--flood-it-radius': '2px',
  '--flood-it-max-width': '340px',
});
/** Each letter turns black or white, whichever reads on its fill. */
export const ThemeOfFillsAlone = midGame({
  '--flood-it-color-0': '#bfdcff',
  '--flood-it-color-1': '#7a1f2b',
  '--flood-it-color-2': '#4a3b00',
  '--flood-it-color-3': '#a9ecd5',
});
export const Spanish = midGame({ lang: 'es' }, { says: 'casillas', reads: 'Comprobar' });
export const OwnWords = midGame(
  { messages: { check: 'Hand in', took: '{color} won {count} more.' } },
  { says: 'Teal won', reads: 'Hand in' },
);

/** The events bubble, so one listener on a parent hears both widgets. */
export const ScoresFromTwoWidgets = handwritten(twoWidgets, { score: 1000 });
