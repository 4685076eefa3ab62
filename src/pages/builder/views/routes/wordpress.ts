import { html, type TemplateResult } from 'lit';
import { PLUGIN_ZIP_NAME, pluginZip } from '../../../../wordpress/zip.js';
import type { Editor } from '../../editor.js';
import { download } from '../../../shared/download.js';
import { shortcodes } from '../../outputs/shortcode.js';
import { actionButton } from '../fields.js';
import { copyable } from '../output-controls.js';
import { keepField } from '../settings.js';
import { oneBoardCaution } from './one-board.js';

export function wordpressRoute(editor: Editor): TemplateResult {
  const save = (): void => download(PLUGIN_ZIP_NAME, pluginZip(), 'application/zip');
  const count = editor.design.puzzles.length;
  return html`
    ${oneBoardCaution(editor.design)}
    <ol class="steps">
      <li>
        <p><b>Install the plugin,</b> once for the site.</p>
        ${actionButton('Download the plugin', save)}
        <p class="help">
          An administrator uploads the zip under Plugins, Add New, Upload Plugin, and activates it.
        </p>
      </li>
      <li>
        <p>
          <b
            >${count > 1 ? `Copy all ${count} shortcodes, one for each puzzle.` : 'Copy the shortcode.'}</b
          >
        </p>
        ${keepField(editor)} ${copyable(editor, 'shortcode', shortcodes, { isNext: true })}
      </li>
      <li>
        <p><b>Paste into a post.</b></p>
        <p class="help">
          The block editor turns a shortcode into a Flood-It block, which any author can use.
        </p>
      </li>
    </ol>
  `;
}
