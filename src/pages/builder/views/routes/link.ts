import { html, nothing, type TemplateResult } from 'lit';
import type { Design, SolvedDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { download } from '../../../shared/download.js';
import { canLinkDirectly, contentOf, fileName, hasLink, puzzleLink } from '../../outputs/link.js';
import { iframeSnippet, puzzlePage } from '../../outputs/markup.js';
import { isOnThisComputer } from '../../outputs/neighbors.js';
import { textField } from '../fields.js';
import { copyable, outputButton } from '../output-controls.js';

/** What the page held when it was last downloaded. */
let downloaded: string | null = null;

export function linkWay(editor: Editor): TemplateResult {
  const { design } = editor;
  const save = (solved: SolvedDesign): void => {
    download(fileName(solved, 'html'), puzzlePage(solved), 'text/html');
    downloaded = contentOf(solved);
    editor.changed();
  };
  return html`
    <p class=${isStale(design) ? 'caution' : 'help'} role="status">${advice(editor)}</p>
    <div class="row upload">
      ${outputButton(editor, 'Download the page', save, { isNext: !design.isFigure })}
      ${textField('Where will the file live?', design.address, (address) => editor.update({ address }, 'address'))}
    </div>
    ${hasLink(design) ? links(editor) : nothing}
  `;
}

function links(editor: Editor): TemplateResult {
  return html`
    ${copyable(editor, 'link', puzzleLink)}
    ${copyable(editor, 'iframe', (design) => iframeSnippet(design, puzzleLink(design)))}
  `;
}

/** Whether the link leads to a file that holds an earlier design. */
function isStale(design: Design): boolean {
  const hasFile = design.address.trim() !== '' && hasLink(design);
  return hasFile && downloaded !== null && downloaded !== contentOf(design);
}

function advice({ design }: Editor): string {
  if (!design.address.trim()) {
    const ask = `download the page, upload it to any web space, and type below the address that it has there.`;
    if (!canLinkDirectly(design)) return `For a link and an iframe, ${ask}`;
    return isOnThisComputer()
      ? `This link works only on this computer or its network. For readers, ${ask}`
      : `The link works as it is. To show your title, ${ask}`;
  }
  if (!hasLink(design))
    return 'That is not a web address. It should look like https://example.org/puzzles/';
  return isStale(design)
    ? 'The puzzle has changed since you downloaded the page. Download and upload it again, or the link will not show this one.'
    : `The link opens the file that is there. Upload ${fileName(design, 'html')} first, and again after any change.`;
}
