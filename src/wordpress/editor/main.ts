// The entry of the plugin's editor.min.js. The rest of the block is declared in block.json.
import { NEW_DAILY, type Attributes } from './attributes.js';
import { preview } from './preview.js';
import { settings } from './settings.js';

const { InspectorControls } = wp.blockEditor;
const { createElement } = wp.element;

wp.blocks.registerBlockType<Attributes>('flood-it-5x5/puzzle', {
  variations: [{ name: 'daily', isDefault: true, attributes: NEW_DAILY }],
  edit: (props) =>
    createElement(
      'div',
      wp.blockEditor.useBlockProps(),
      createElement(InspectorControls, null, settings(props)),
      preview(props.attributes),
    ),
  // The server writes the element, which WordPress would strip from an Author's post.
  save: () => null,
});
