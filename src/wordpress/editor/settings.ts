import { MAX_COLORS, MAX_SIDE, MIN_COLORS, MIN_SIDE } from '../../engine/board.js';
import {
  canHaveDifficulty,
  inMode,
  isFigure,
  NEW_DAILY,
  OWN_BOARD,
  reshaped,
  type Attributes,
} from './attributes.js';

const { PanelBody, RangeControl, SelectControl, TextControl, TextareaControl, ToggleControl } =
  wp.components;
const { createElement, useRef } = wp.element;
const { __ } = wp.i18n;

type Props = WpEditProps<Attributes>;

export function settings(props: Props): WpElement {
  const { attributes, setAttributes } = props;
  const isDaily = attributes.seed === 'daily';
  // Typing a size of 10 passes through 1, which is out of a difficulty's range.
  const lastDifficulty = useRef<string | undefined>(NEW_DAILY.difficulty);
  if (isDaily && canHaveDifficulty(attributes)) lastDifficulty.current = attributes.difficulty;
  return createElement(
    PanelBody,
    { title: __('Settings', 'flood-it-5x5') },
    createElement(SelectControl, {
      label: __('Puzzle', 'flood-it-5x5'),
      disabled: isFigure(attributes) && !isDaily,
      value: isDaily ? 'daily' : 'board',
      options: [
        { value: 'daily', label: __('Today’s puzzle', 'flood-it-5x5') },
        { value: 'board', label: __('A board of your own', 'flood-it-5x5') },
      ],
      onChange: (kind) => setAttributes(kind === 'daily' ? NEW_DAILY : OWN_BOARD),
    }),
    ...(isDaily ? dailyFields(props, lastDifficulty.current) : [boardField(props)]),
    modeField(props),
    isFigure(attributes) ? movesField(props) : persistField(props),
    symbolsField(props),
  );
}

function dailyFields({ attributes, setAttributes }: Props, lastDifficulty?: string): WpElement[] {
  const range = (name: 'size' | 'colors', label: string, min: number, max: number): WpElement =>
    createElement(RangeControl, {
      label,
      value: attributes[name] ?? NEW_DAILY[name],
      min,
      max,
      onChange: (value) => setAttributes(reshaped(attributes, { [name]: value }, lastDifficulty)),
    });
  return [
    range('size', __('Size', 'flood-it-5x5'), MIN_SIDE, MAX_SIDE),
    range('colors', __('Colors', 'flood-it-5x5'), MIN_COLORS, MAX_COLORS),
    createElement(SelectControl, {
      label: __('Difficulty', 'flood-it-5x5'),
      help: __('For sizes 4 to 10, with 3 to 6 colors.', 'flood-it-5x5'),
      disabled: !canHaveDifficulty(attributes),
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
    help: __('Rows of digits, such as 012/120/201, or a game ID from the builder.', 'flood-it-5x5'),
    value: attributes.board ?? '',
    onChange: (board) => setAttributes({ board }),
  });
}

function modeField({ attributes, setAttributes }: Props): WpElement {
  return createElement(SelectControl, {
    label: __('Mode', 'flood-it-5x5'),
    value: attributes.mode ?? 'challenge',
    options: [
      { value: 'challenge', label: __('Challenge', 'flood-it-5x5') },
      { value: 'practice', label: __('Practice, with hints', 'flood-it-5x5') },
      { value: 'diagram', label: __('Diagram: a still picture', 'flood-it-5x5') },
      { value: 'replay', label: __('Replay: step through moves', 'flood-it-5x5') },
    ],
    onChange: (mode) => setAttributes(inMode(mode)),
  });
}

function movesField({ attributes, setAttributes }: Props): WpElement {
  return createElement(TextControl, {
    label: __('Moves', 'flood-it-5x5'),
    help: __(
      'Digits or color letters, or optimal, largest-region or commonest-color.',
      'flood-it-5x5',
    ),
    value: attributes.moves ?? '',
    onChange: (moves) => setAttributes({ moves }),
  });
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
