import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from '../../engine/rules/board.js';
import {
  canHaveDifficulty,
  isFigure,
  NEW_DAILY,
  reshaped,
  type Attributes,
  type TextName,
} from './attributes.js';
import { usePuzzleChoice, type PuzzleChoice, type PuzzleKind } from './puzzle-choice.js';

const { PanelBody, RangeControl, SelectControl, TextControl, TextareaControl, ToggleControl } =
  wp.components;
const { createElement, useRef } = wp.element;
const { __ } = wp.i18n;

type Props = WpEditProps<Attributes>;

export function useSettings(props: Props): WpElement {
  const { attributes } = props;
  const choice = usePuzzleChoice(props);
  const isGenerated = choice.kind !== 'board';
  // Typing a size of 10 passes through 1, which is out of a difficulty's range.
  const lastDifficulty = useRef<string | undefined>(NEW_DAILY.difficulty);
  if (isGenerated && canHaveDifficulty(attributes)) lastDifficulty.current = attributes.difficulty;
  // A setting that is in force always has its field, so that an error in it can be corrected.
  const has = (name: TextName): boolean => attributes[name] !== undefined;
  const hasRecipe = isGenerated || has('size') || has('colors') || has('difficulty');
  return createElement(
    PanelBody,
    { title: __('Settings', 'flood-it-5x5') },
    puzzleField(props, choice),
    (!isGenerated || has('board')) && boardField(props),
    choice.kind === 'seed' && seedField(props),
    hasRecipe &&
      createElement(wp.element.Fragment, null, ...recipeFields(props, lastDifficulty.current)),
    modeField(props, choice),
    isFigure(attributes) ? movesField(props) : persistField(props),
    attributes.mode === 'replay' && stepField(props),
    (isFigure(attributes) || has('highlight')) && highlightField(props),
    symbolsField(props),
    ...pastedFields().map(([name, label]) => has(name) && textField(props, name, label)),
  );
}

/** What only a pasted shortcode sets. */
function pastedFields(): [TextName, string][] {
  return [
    ['limit', __('Move limit', 'flood-it-5x5')],
    ['slack', __('Extra moves', 'flood-it-5x5')],
    ['lang', __('Language', 'flood-it-5x5')],
    ['id', __('ID', 'flood-it-5x5')],
    ['storage-key', __('Storage key', 'flood-it-5x5')],
    ['share-url', __('Address to share', 'flood-it-5x5')],
  ];
}

function textField(
  { attributes, setAttributes }: Props,
  name: TextName,
  label: string,
  help?: string,
): WpElement {
  return createElement(TextControl, {
    label,
    help,
    value: String(attributes[name] ?? ''),
    onChange: (value) => setAttributes({ [name]: value }),
  });
}

function puzzleField({ attributes }: Props, { kind, chooseKind }: PuzzleChoice): WpElement {
  return createElement(SelectControl, {
    label: __('Puzzle', 'flood-it-5x5'),
    value: kind,
    options: [
      {
        value: 'daily',
        label: __('Today’s puzzle', 'flood-it-5x5'),
        disabled: isFigure(attributes),
      },
      { value: 'board', label: __('A board of your own', 'flood-it-5x5') },
      { value: 'seed', label: __('A board from a seed', 'flood-it-5x5') },
    ],
    onChange: (kind) => chooseKind(kind as PuzzleKind),
  });
}

function seedField(props: Props): WpElement {
  const help = __('Any text. The same seed always gives the same board.', 'flood-it-5x5');
  return textField(props, 'seed', __('Seed', 'flood-it-5x5'), help);
}

function recipeFields(props: Props, lastDifficulty?: string): WpElement[] {
  const { attributes, setAttributes } = props;
  const range = (name: 'size' | 'colors', label: string, min: number, max: number): WpElement => {
    const value = attributes[name] ?? NEW_DAILY[name];
    if (typeof value === 'string') return textField(props, name, label);
    return createElement(RangeControl, {
      label,
      value,
      min,
      max,
      onChange: (value) => setAttributes(reshaped(attributes, { [name]: value }, lastDifficulty)),
    });
  };
  return [
    range('size', __('Size', 'flood-it-5x5'), MIN_SIDE, MAX_SIDE),
    range('colors', __('Colors', 'flood-it-5x5'), MIN_COLORS, MAX_COLORS),
    createElement(SelectControl, {
      label: __('Difficulty', 'flood-it-5x5'),
      help: __('For sizes 4 to 10, with 3 to 6 colors.', 'flood-it-5x5'),
      disabled: !canHaveDifficulty(attributes) && !attributes.difficulty,
      value: attributes.difficulty ?? '',
      options: [
        { value: '', label: __('Any', 'flood-it-5x5') },
        { value: 'easy', label: __('Easy', 'flood-it-5x5') },
        { value: 'medium', label: __('Medium', 'flood-it-5x5') },
        { value: 'hard', label: __('Hard', 'flood-it-5x5') },
      ],
      onChange: (difficulty) => setAttributes({ difficulty }),
    }),
  ];
}

function boardField({ attributes, setAttributes }: Props): WpElement {
  return createElement(TextareaControl, {
    label: __('Board or game ID', 'flood-it-5x5'),
    help: __(
      'Rows of digits, such as 012/120/201. The value of board in the builder’s shortcode works too.',
      'flood-it-5x5',
    ),
    value: attributes.board ?? '',
    onChange: (board) => setAttributes({ board }),
  });
}

function modeField({ attributes }: Props, { chooseMode }: PuzzleChoice): WpElement {
  return createElement(SelectControl, {
    label: __('Mode', 'flood-it-5x5'),
    value: attributes.mode ?? 'challenge',
    options: [
      { value: 'challenge', label: __('Challenge', 'flood-it-5x5') },
      { value: 'practice', label: __('Practice, with hints', 'flood-it-5x5') },
      { value: 'diagram', label: __('Diagram: a still picture', 'flood-it-5x5') },
      { value: 'replay', label: __('Replay: step through moves', 'flood-it-5x5') },
    ],
    onChange: chooseMode,
  });
}

function movesField(props: Props): WpElement {
  const help = __(
    'Names such as Coral Blue Gold Teal, their letters, or ids, which count from 0. Or optimal, largest-region or commonest-color.',
    'flood-it-5x5',
  );
  return textField(props, 'moves', __('Moves', 'flood-it-5x5'), help);
}

function stepField(props: Props): WpElement {
  const help = __('How many of the moves are shown at first.', 'flood-it-5x5');
  return textField(props, 'step', __('Opening step', 'flood-it-5x5'), help);
}

function highlightField(props: Props): WpElement {
  const help = __(
    'Tiles to point at, such as 0 1 5. They count from 0, row by row.',
    'flood-it-5x5',
  );
  return textField(props, 'highlight', __('Highlight', 'flood-it-5x5'), help);
}

function persistField({ attributes, setAttributes }: Props): WpElement {
  return createElement(ToggleControl, {
    label: __('Keep each reader’s progress', 'flood-it-5x5'),
    help: __('It stays in their browser. A daily streak needs it.', 'flood-it-5x5'),
    checked: attributes.persist ?? false,
    onChange: (persist) => setAttributes({ persist }),
  });
}

function symbolsField({ attributes, setAttributes }: Props): WpElement {
  return createElement(SelectControl, {
    label: __('Symbols', 'flood-it-5x5'),
    value: attributes.symbols ?? 'letters',
    options: [
      { value: 'letters', label: __('Letters', 'flood-it-5x5') },
      { value: 'shapes', label: __('Shapes', 'flood-it-5x5') },
    ],
    onChange: (symbols) => setAttributes({ symbols }),
  });
}
