// A name and a picker for each of the board's colors, which together are the `palette` attribute.
import { PuzzleError } from '../../engine/puzzle-error.js';
import { paletteOf } from '../../engine/rules/board.js';
import { ENGLISH_LABELS } from '../../engine/rules/color-labels.js';
import { formatPalette } from '../../engine/settings/palette.js';
import { localDate, readSettings } from '../../engine/settings/settings.js';
import { COLORS } from '../../view/colors.js';
import type { Attributes } from './attributes.js';

const { Button, PanelBody, TextControl } = wp.components;
const { createElement } = wp.element;
const { __, sprintf } = wp.i18n;

interface Entry {
  readonly name: string;
  readonly fill: string;
}

/** Unlike the element, this takes a name as it is being typed, with a space at its end or a twin. */
function entriesOf(palette = ''): Entry[] {
  const texts = palette.split(',');
  return COLORS.map((_, id) => {
    const text = texts[id]?.trimStart() ?? '';
    const [written = '', fill = ''] = / ?(#\w+)/.exec(text) ?? [];
    return {
      name: text.replace(written, ''),
      fill: fill.length === 4 ? fill.replace(/\w/g, '$&$&') : fill,
    };
  });
}

function colorsOn({ board, seed, size = '', colors = '' }: Attributes): number[] {
  try {
    return paletteOf(
      readSettings({ board, seed, size: String(size), colors: String(colors) }, localDate()).board,
    );
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return [];
  }
}

export function palettePanel({ attributes, setAttributes }: WpEditProps<Attributes>): WpElement {
  const [entries, onBoard] = [entriesOf(attributes.palette), colorsOn(attributes)];
  const change = (id: number, part: Partial<Entry>): void => {
    const changed = entries.map((entry, at) => (at === id ? { ...entry, ...part } : entry));
    setAttributes({ palette: formatPalette(changed) || undefined });
  };

  const row = ({ name, fill }: Entry, id: number): WpElement | false => {
    const usual = ENGLISH_LABELS.names[id];
    return (
      (onBoard.includes(id) || name + fill !== '') &&
      createElement(
        'div',
        { className: 'flood-it-5x5-color' },
        createElement(TextControl, {
          /* translators: %s: a color, such as Blue. */
          label: sprintf(__('Name for %s', 'flood-it-5x5'), usual),
          placeholder: usual,
          value: name,
          onChange: (name) => change(id, { name: name.replace(/[,，、#]/g, '') }),
        }),
        createElement('input', {
          type: 'color',
          /* translators: %s: a color, such as Blue. */
          'aria-label': sprintf(__('Fill for %s', 'flood-it-5x5'), usual),
          value: fill || COLORS[id][0],
          onChange: ({ target }: { target: HTMLInputElement }) =>
            change(id, { fill: target.value }),
        }),
      )
    );
  };
  return createElement(
    PanelBody,
    { title: __('Palette', 'flood-it-5x5'), initialOpen: false },
    ...entries.map(row),
    createElement(
      Button,
      { variant: 'secondary', onClick: () => setAttributes({ palette: undefined }) },
      __('Reset colors', 'flood-it-5x5'),
    ),
  );
}
