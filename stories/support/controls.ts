import type { ArgTypes } from '@storybook/web-components-vite';
import type { StrictArgTypes } from 'storybook/internal/types';
import { parseBoard } from '../../src/engine/index.js';
import { allowsDifficulty } from '../../src/engine/recipe.js';
import { LANGUAGE_CODES } from '../../src/pages/languages.js';
import { COLORS } from '../../src/view/colors.js';
import { API, type Args } from './args.js';

type Row = ArgTypes[string];

// Without a type that it knows, Storybook drops a control's value on reload.
const TEXT: Row = { type: 'string', control: 'text' };
const IN_A_CHALLENGE: Row = { ...TEXT, if: { arg: 'mode', neq: 'practice' } };
const choice = (...options: string[]): Row => ({ ...TEXT, control: 'inline-radio', options });

const rows = (items: readonly { name: string }[], row: Row): ArgTypes =>
  Object.fromEntries(items.map(({ name }) => [name, row]));

function colorRows([fill, ink]: readonly string[], id: number): [string, Row][] {
  const row = (description: string, summary: string): Row => ({
    ...TEXT,
    description,
    control: 'color',
    table: { category: 'css custom properties', defaultValue: { summary } },
  });
  return [
    [`--flood-it-color-${id}`, row(`The fill of color ${id}.`, fill)],
    [`--flood-it-ink-${id}`, row(`The letter on color ${id}.`, ink)],
  ];
}

/** A later row replaces an earlier one of the same name. */
export const argTypes: ArgTypes = {
  steps: {
    ...TEXT,
    description:
      'What has been done so far, such as `1023 undo check`: color ids, `undo`, `check`, ' +
      '`restart`, `hint`, `optimal`, `rules`, `yesterday` and `share`. Any other word is skipped.',
    table: { category: 'story' },
  },
  children: {
    ...TEXT,
    description: 'The HTML inside the element, such as a button for the slot of an ending.',
    table: { category: 'story' },
  },
  pageStyle: {
    ...TEXT,
    description: 'The CSS of the page around the widget.',
    table: { category: 'story' },
  },
  ...rows(API.attributes, TEXT),
  difficulty: { ...choice('easy', 'medium', 'hard'), if: { arg: 'seed' } },
  limit: IN_A_CHALLENGE,
  slack: IN_A_CHALLENGE,
  mode: choice('diagram', 'replay', 'challenge', 'practice'),
  symbols: choice('letters', 'shapes'),
  persist: { type: 'boolean', control: 'boolean' },
  lang: {
    ...choice(...LANGUAGE_CODES),
    description: 'The language, here or on any ancestor.',
    table: { category: 'attributes' },
  },
  messages: {
    type: { name: 'object', value: {} },
    control: 'object',
    description: 'Replaces any of the texts, as in `{ "restart": "Again" }`.',
  },
  ...rows(API.cssProperties, TEXT),
  '--flood-it-outline': { ...TEXT, control: 'color' },
  ...Object.fromEntries(COLORS.flatMap(colorRows)),

  // These rows only document.
  ...rows(
    [
      ...API.members.filter((member) => 'readonly' in member),
      // These change what is stored and shared, and nothing that a story shows.
      ...['storage-key', 'storageKey', 'share-url', 'shareUrl'].map((name) => ({ name })),
      ...API.events.map(({ name }) => ({ name: `${name} event` })),
      ...API.slots.map(({ name }) => ({ name: `slot="${name}"` })),
      ...API.cssParts.map(({ name }) => ({ name: `::part(${name})` })),
    ],
    { control: false },
  ),
};

/** The controls for colors that are not on a story's board, which would change nothing. */
function unusedColorControls({ board, colors }: Args): string[] {
  const used = board ? parseBoard(board).tiles : [...Array(Number(colors ?? 4)).keys()];
  return COLORS.flatMap((color, id) =>
    used.includes(id) ? [] : colorRows(color, id).map(([name]) => name),
  );
}

/** Outside its range a difficulty is only an error, and figures and games ignore each other's settings. */
export function unusedControls(args: Args): string[] {
  const [width, height = width] = String(args.size ?? 5)
    .split('x')
    .map(Number);
  const isInRange = allowsDifficulty({ width, height, colors: Number(args.colors ?? 4) });
  const isFigure = args.mode === 'diagram' || args.mode === 'replay';
  return [
    ...unusedColorControls(args),
    ...(args.children ? [] : ['children']),
    ...(isInRange ? [] : ['difficulty']),
    ...(isFigure ? ['steps', 'limit', 'slack', 'persist'] : ['moves']),
    ...(args.mode === 'replay' ? [] : ['step']),
  ];
}

/** Puts the rows that have a control first, in the order above. The manifest's order buries them. */
export function controlsFirst({ argTypes: all }: { argTypes: StrictArgTypes }): StrictArgTypes {
  const first = Object.keys(argTypes).filter((name) => name in all && argTypes[name].control);
  return { ...Object.fromEntries(first.map((name) => [name, all[name]])), ...all };
}
