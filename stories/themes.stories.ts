import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { common, scene, WIDE, type Story } from './support/scene.js';
import type { Shows } from './support/shows.js';

/** The widget takes its width, font and text color from the page around it. CSS custom properties set the rest. */
export default {
  ...common,
  title: 'Themes and widths',
  tags: ['autodocs'],
  parameters: { hasThemeControls: true },
} satisfies Meta<Args>;

const midGame = (args: Args, shows?: Shows): Story =>
  scene({ steps: '1023', ...args }, { played: 4, ...shows });

/** By default it is a column, at most 400 px wide. */
export const Column = midGame({}, { isWide: false });
/** Given 600 px or more, the controls sit beside the board. */
export const Wide = midGame({ '--flood-it-max-width': '760px' }, { isWide: true });
export const PhoneWidth = midGame({ pageStyle: 'width: 288px' });
/** It needs no setting to suit a dark page. */
export const DarkPage = midGame({
  ...WIDE,
  pageStyle: 'padding: 8px; background: #14181f; color: #e9edf3; color-scheme: dark',
});
/** The page sets the font and the text color, and custom properties set the tiles and the corners. */
export const CustomTheme = midGame({
  pageStyle: 'padding: 8px; background: #f6efe2; color: #43301c; font-family: Georgia, serif',
  '--flood-it-color-0': '#27496d',
  '--flood-it-color-1': '#b5482f',
  '--flood-it-ink-1': '#ffffff',
  '--flood-it-color-2': '#e6c068',
  '--flood-it-color-3': '#7fb5a4',
  '--flood-it-radius': '2px',
  '--flood-it-max-width': '640px',
});
/** Set only the tiles' colors, and each letter turns black or white, whichever is easier to read. */
export const TileColorsOnly = midGame({
  ...WIDE,
  '--flood-it-color-0': '#bfdcff',
  '--flood-it-color-1': '#7a1f2b',
  '--flood-it-color-2': '#4a3b00',
  '--flood-it-color-3': '#a9ecd5',
});
const BRAND: Args = {
  ...WIDE,
  palette: 'Black #161616, Red #c8102e, White #f4f1ea, Gray #8a8a8a',
  '--flood-it-radius': '0',
};

function branded(args: Args, shows: Shows): Story {
  const story = scene({ ...BRAND, ...args }, shows);
  return { ...story, parameters: { ...story.parameters, hasBrandControls: true } };
}

/** `palette` gives the colors your own names and fills. Their letters follow. */
export const BrandColors = branded({ steps: '1023' }, { played: 4, reads: 'Black' });
/** `--flood-it-accent` colors the card and the map of a win. */
export const BrandedWin = branded(
  { steps: '10231023 check', '--flood-it-accent': '#c8102e' },
  { status: 'complete', played: 8, score: 1000 },
);
export const BrandedPracticeWin = branded(
  { mode: 'practice', steps: '10231023', '--flood-it-accent': '#c8102e' },
  { status: 'complete', played: 8 },
);
/** A deadlock is gray, and takes its text color from the page. */
export const BrandedDeadlock = branded(
  { steps: '10231021 check check' },
  { status: 'deadlocked', played: 8, strikes: 2 },
);
/** `symbols="shapes"` marks the colors with shapes, for a player who does not read yet. */
export const Shapes: Story = {
  ...midGame(WIDE, { symbols: 'shapes' }),
  globals: { symbols: 'shapes' },
};
export const TenShapes: Story = {
  ...scene(
    { ...WIDE, seed: 'ten', size: '7', colors: 10 },
    { width: 7, reads: 'Silver', symbols: 'shapes' },
  ),
  globals: { symbols: 'shapes' },
};
