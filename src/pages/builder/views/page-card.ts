import { html, nothing, type TemplateResult } from 'lit';
import type { SolvedDesign } from '../design.js';
import type { Editor } from '../editor.js';
import { download } from '../outputs/download.js';
import {
  canLinkDirectly,
  contentOf,
  fileName,
  hasLink,
  isOnThisComputer,
  puzzleLink,
} from '../outputs/link.js';
import { iframeSnippet, puzzlePage } from '../outputs/markup.js';
import { textField } from './fields.js';
import { copyable, outputButton } from './output-controls.js';

/** What the page held when it was last downloaded. */
let downloaded: string | null = null;

export function pageCard(editor: Editor): TemplateResult {
  const { design } = editor;
  const save = (solved: SolvedDesign): void => {
    download(fileName(solved, 'html'), puzzlePage(solved), 'text/html');
    downloaded = contentOf(solved);
    editor.changed();
  };
  const question = `Where will the file live?${canLinkDirectly(design) ? ' (optional)' : ''}`;
  return html`
    <h3>As a page, a link or an iframe</h3>
    ${outputButton(editor, 'Download the page', save)}
    ${textField(question, design.address, (address) => editor.update({ address }))}
    ${hasLink(design) ? links(editor) : nothing}
    <p class="help" role="status">${advice(editor)}</p>
  `;
}

function links(editor: Editor): TemplateResult {
  return html`
    ${copyable(editor, 'link', puzzleLink)}
    ${copyable(editor, 'iframe', (design) => iframeSnippet(design, puzzleLink(design)))}
  `;
}

function advice({ design }: Editor): string {
  const file = fileName(design, 'html');
  if (!design.address.trim()) {
    const ask = `upload ${file} to any web space, and give its address, or its folder’s with a / at the end.`;
    if (!canLinkDirectly(design)) return `For a link and an iframe, ${ask}`;
    return isOnThisComputer()
      ? `This link works only on this computer or its network. For readers, ${ask}`
      : `The link works as it is. To show your title, ${ask}`;
  }
  if (!hasLink(design))
    return 'That is not a web address. It should look like https://example.org/puzzles/';
  const isStale = downloaded !== null && downloaded !== contentOf(design);
  return isStale
    ? 'The puzzle has changed since you downloaded the page. Download and upload it again, or the link will not show this one.'
    : `The link opens the file that is there. Upload ${file} first, and again after any change.`;
}
