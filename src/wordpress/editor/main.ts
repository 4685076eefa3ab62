// The entry of the plugin's editor.min.js. The rest of the block is declared in block.json.
import { BLOCK_NAME, NEW_DAILY, type Attributes } from './attributes.js';
import { palettePanel } from './palette.js';
import { usePreview } from './preview.js';
import { useSettings } from './settings.js';
import { readShortcode } from './shortcode-text.js';
import { TypedShortcodes } from './typed-shortcodes.js';
import { defaultBoardNotice, prePublishWarning, unknownWordsNotice } from './warnings.js';

const { InspectorControls } = wp.blockEditor;
const { createElement } = wp.element;
const { __ } = wp.i18n;

function Edit(props: WpEditProps<Attributes>): WpElement {
  const { preview, error } = usePreview(props.attributes);
  return createElement(
    'div',
    wp.blockEditor.useBlockProps(),
    createElement(InspectorControls, null, useSettings(props), palettePanel(props)),
    prePublishWarning(
      __('A Flood-It block shows an error', 'flood-it-5x5'),
      props.attributes,
      error,
    ),
    unknownWordsNotice(props),
    defaultBoardNotice(props.attributes),
    preview,
  );
}

wp.blocks.registerBlockType<Attributes>(BLOCK_NAME, {
  variations: [{ name: 'daily', isDefault: true, attributes: NEW_DAILY }],
  transforms: {
    from: [
      {
        type: 'shortcode',
        tag: 'flood-it',
        transform: (_, { content }) => wp.blocks.createBlock(BLOCK_NAME, readShortcode(content)),
      },
    ],
  },
  edit: Edit,
  // The server writes the element, which WordPress would strip from an Author's post.
  save: () => null,
});

wp.plugins.registerPlugin('flood-it-5x5', { render: TypedShortcodes });
