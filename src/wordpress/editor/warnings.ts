// What an author should know before readers see the block.
import type { Attributes } from './attributes.js';

const { Notice } = wp.components;
const { createElement } = wp.element;
const { __, sprintf } = wp.i18n;

function unknownWordsText({ unknownWords }: Attributes): string | null {
  if (!unknownWords?.length) return null;
  /* translators: %s: a list of words from a shortcode. */
  return sprintf(__('Flood-It did not understand %s.', 'flood-it-5x5'), unknownWords.join(', '));
}

/** It stays until the author dismisses it. */
export function unknownWordsNotice({
  attributes,
  setAttributes,
}: WpEditProps<Attributes>): WpElement | null {
  const text = unknownWordsText(attributes);
  if (!text) return null;
  const onRemove = (): void => setAttributes({ unknownWords: undefined });
  return createElement(Notice, { status: 'warning', onRemove }, text);
}

export function defaultBoardNotice({ board, seed }: Attributes): WpElement | null {
  if (board?.trim() || seed?.trim()) return null;
  return createElement(
    Notice,
    { status: 'info', isDismissible: false },
    __('No board is given, so this is the default board.', 'flood-it-5x5'),
  );
}

export function prePublishWarning(
  title: string,
  attributes: Attributes,
  error: string | null,
): WpElement | null {
  // WordPress 6.6 moved the panel, and the widgets screen has none.
  const Panel = wp.editor?.PluginPrePublishPanel ?? wp.editPost?.PluginPrePublishPanel;
  const problems = [error, unknownWordsText(attributes)].filter((text) => text !== null);
  if (!Panel || problems.length === 0) return null;
  return createElement(
    Panel,
    { title, initialOpen: true },
    ...problems.map((text) => createElement('p', null, text)),
  );
}
