// A story offers only the controls that change it, with values that are valid in any combination.
import type { ArgTypes } from '@storybook/web-components-vite';
import type { StoryContextForEnhancers, StrictArgTypes } from 'storybook/internal/types';
import { DIFFICULTIES } from '../../src/engine/analysis/difficulty.js';
import { ROUTE_NAMES } from '../../src/engine/notation/moves.js';
import { allowsDifficulty } from '../../src/engine/generate/recipe.js';
import { isFigureMode, localDate, readRecipe } from '../../src/engine/settings/settings.js';
import type { Args } from './args.js';

type Row = ArgTypes[string];

const SIZES_WITH_A_DIFFICULTY = ['4', '5', '6', '8', '9x4', '10'];
const COLORS_WITH_A_DIFFICULTY = ['3', '4', '5', '6'];
const LARGER_SIZES = ['14', '20', '32'];

// Without a type that it knows, Storybook drops a control's value on reload.
const TEXT: Row = { type: { name: 'string' }, control: { type: 'text' } };
const COLOR: Row = { ...TEXT, control: { type: 'color' } };

const range = (min: number, max: number): Row => ({
  type: { name: 'number' },
  control: { type: 'range', min, max },
});

const radio = (...options: string[]): Row => ({
  ...TEXT,
  control: { type: 'inline-radio' },
  options,
});

/** The story's own value is always among the options. */
const choice = (options: readonly string[], own?: unknown): Row => ({
  ...TEXT,
  control: { type: 'select' },
  options: [...new Set([...options, ...(own ? [String(own)] : [])])],
});

function gameRows({ limit }: Args): ArgTypes {
  const inAChallenge: Row = { if: { arg: 'mode', neq: 'practice' } };
  return {
    mode: radio('challenge', 'practice'),
    steps: { ...TEXT, name: 'Played so far' },
    ...(limit
      ? { limit: { ...range(Number(limit), Number(limit) + 20), ...inAChallenge } }
      : { slack: { ...range(0, 10), ...inAChallenge } }),
    persist: { type: { name: 'boolean' }, control: { type: 'boolean' } },
  };
}

function figureRows({ moves }: Args): ArgTypes {
  return {
    mode: radio('diagram', 'replay'),
    moves: choice(ROUTE_NAMES, moves),
    step: range(0, 10),
  };
}

/** A limit or a written route suits one board, so a story that has one keeps its board. */
function boardRows({ board, seed, size, colors, limit, moves, steps, highlight }: Args): ArgTypes {
  const isRouteWritten = moves && !ROUTE_NAMES.some((name) => name === moves);
  if (limit || isRouteWritten) return {};
  if (board) return highlight ? {} : { board: TEXT };
  if (steps && !seed) return {};

  // A story with no seed gets one from its control, and which one does not change the shape.
  const settings = { seed: 'any', size: size?.toString(), colors: colors?.toString() };
  const isRated = allowsDifficulty(readRecipe(settings, localDate())!);
  const withSeed: Row = { if: { arg: 'seed' } };
  const sizes = [...SIZES_WITH_A_DIFFICULTY, ...(isRated ? [] : LARGER_SIZES)];
  return {
    seed: TEXT,
    size: { ...choice(sizes, size), ...withSeed },
    colors: {
      ...choice(isRated ? COLORS_WITH_A_DIFFICULTY : ['2', '4', '6', '10'], colors),
      ...withSeed,
    },
    ...(isRated && { difficulty: { ...choice(DIFFICULTIES), ...withSeed } }),
  };
}

/** The rows for what a story has put around the widget, or inside it. */
function pageRows(args: Args): ArgTypes {
  const width = '--flood-it-max-width';
  return {
    ...(args.children && { children: { ...TEXT, name: 'HTML inside' } }),
    ...(args.messages && {
      messages: { type: { name: 'object', value: {} }, control: { type: 'object' } },
    }),
    ...(args.pageStyle
      ? { pageStyle: { ...TEXT, name: 'The page’s CSS' } }
      : { [width]: choice(['320px', '400px', '640px'], args[width]) }),
  };
}

const THEME_ROWS: ArgTypes = {
  ...Object.fromEntries(
    [0, 1, 2, 3].flatMap((id) => [
      [`--flood-it-color-${id}`, COLOR],
      [`--flood-it-ink-${id}`, COLOR],
    ]),
  ),
  '--flood-it-outline': COLOR,
  '--flood-it-radius': TEXT,
};

/** While an error stands, nothing but its remedies changes the widget. */
const remedyRows = (remedies: Args): ArgTypes =>
  Object.fromEntries(Object.keys(remedies).map((name) => [name, TEXT]));

function rowsFor({ initialArgs, parameters }: StoryContextForEnhancers): ArgTypes {
  const args = initialArgs as Args;
  if (parameters.controls?.disable) return {};
  if (parameters.remedies) return remedyRows(parameters.remedies);
  if (parameters.hasBrandControls)
    return { palette: TEXT, ...(args['--flood-it-accent'] && { '--flood-it-accent': COLOR }) };
  if (parameters.hasThemeControls) return { ...pageRows(args), ...THEME_ROWS };
  return {
    ...(isFigureMode(args.mode) ? figureRows(args) : gameRows(args)),
    ...boardRows(args),
    highlight: choice(['0', '1 2 3'], args.highlight),
    ...pageRows(args),
  };
}

/** Replaces the manifest's rows. A story may list a row's `options`. */
export function offerControls(context: StoryContextForEnhancers): StrictArgTypes {
  const rows = rowsFor(context);
  // Storybook would guess a control for each of these.
  const hidden = Object.keys(context.initialArgs)
    .filter((name) => !(name in rows))
    .map((name) => [name, { name, table: { disable: true } }]);
  const offered = Object.entries(rows).map(([name, row]) => {
    const { options } = context.argTypes[name] ?? {};
    return [name, { name, ...row, ...(options && radio(...(options as string[]))) }];
  });
  return Object.fromEntries([...offered, ...hidden]);
}
