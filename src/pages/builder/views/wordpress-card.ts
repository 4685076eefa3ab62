import { html, type TemplateResult } from 'lit';
import { PLUGIN_ZIP_NAME, pluginZip } from '../../../wordpress/zip.js';
import type { Editor } from '../editor.js';
import { download } from '../outputs/download.js';
import { shortcodes } from '../outputs/shortcode.js';
import { actionButton } from './fields.js';
import { copyable } from './output-controls.js';

export function wordpressCard(editor: Editor): TemplateResult {
  const save = (): void => download(PLUGIN_ZIP_NAME, pluginZip(), 'application/zip');
  return html`
    <h3>In WordPress</h3>
    ${actionButton('Download the plugin', save)}
    <p class="help">
      An administrator uploads it once, under Plugins, Add New. Then any author can paste the
      shortcode into a post, or add the Flood-It block.
    </p>
    ${copyable(editor, 'shortcode', shortcodes)}
  `;
}
