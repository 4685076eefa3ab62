import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { languageScript, widgetScript } from '../outputs/bundled.js';
import { download } from '../outputs/download.js';
import { fileName, puzzleLink } from '../outputs/link.js';
import { iframeSnippet, puzzlePage, scriptSnippet } from '../outputs/markup.js';
import { altText, boardPicture } from '../outputs/picture.js';
import { scormPackage } from '../outputs/scorm-package.js';
import { textField } from './fields.js';
import { copyable, onceSolved } from './output-controls.js';

export function shareSection(editor: Editor): TemplateResult {
  return html`
    <section>
      <h2>4. Share it</h2>
      ${
        editor.solved
          ? [course, page, links, script, picture].map((output) => output(editor))
          : html`<p>The downloads appear once a route through the board is known.</p>`
      }
    </section>
  `;
}

function course(editor: Editor): TemplateResult {
  const { mode, daily } = editor.design;
  const save = onceSolved(editor, (solved) =>
    download(fileName(solved, 'zip'), scormPackage(solved), 'application/zip'),
  );
  const reports =
    mode === 'challenge'
      ? 'A win reports 100, and a deadlock 0. Learners may restart as often as they like, and their best result is kept.'
      : 'A practice run reports completion, with no score.';
  const help = daily
    ? 'A daily puzzle cannot be graded: each learner could meet another board.'
    : `Upload this to a course system that takes SCORM 1.2, such as Moodle or Canvas. ${reports}`;
  return html`
    <h3>In a gradebook</h3>
    <p class="help">${help}</p>
    <button class="primary" ?disabled=${daily} @click=${save}>Download the SCORM zip</button>
  `;
}

function page(editor: Editor): TemplateResult {
  const { design } = editor;
  const save = onceSolved(editor, (solved) =>
    download(fileName(solved, 'html'), puzzlePage(solved), 'text/html'),
  );
  const isHosted = location.protocol !== 'file:';
  const help = isHosted
    ? 'The link below works as it is. To show your title, or to host the puzzle yourself, upload'
    : 'Upload';
  const question = `Where will the file live?${isHosted ? ' (optional)' : ''}`;
  return html`
    <h3>As a page, a link or an iframe</h3>
    <p class="help">
      For sites that strip scripts. ${help} ${fileName(design, 'html')} to any web space.
    </p>
    <button @click=${save}>Download the page</button>
    <div class="row">
      ${textField(question, design.address, (address) => editor.update({ address }))}
    </div>
    <p class="help">Give the file’s address, or its folder’s with a / at the end.</p>
  `;
}

function links(editor: Editor): TemplateResult {
  if (!puzzleLink(editor.solved!)) {
    const missing = editor.design.address.trim()
      ? 'That is not a web address. It should look like https://example.org/puzzles/'
      : 'The link and the iframe then appear here.';
    return html`<p class="help" role="status">${missing}</p>`;
  }
  return html`
    ${copyable(editor, 'link', (solved) => puzzleLink(solved) ?? '')}
    ${copyable(editor, 'iframe', (solved) => iframeSnippet(solved, puzzleLink(solved) ?? ''))}
  `;
}

function script(editor: Editor): TemplateResult {
  const { lang } = editor.design;
  const button = (file: string, code: string): TemplateResult => html`
    <button @click=${() => download(file, code, 'text/javascript')}>Download ${file}</button>
  `;
  return html`
    <h3>In your own HTML</h3>
    <p class="help">Save the script beside your page, and paste the snippet into it.</p>
    ${button('flood-it-5x5.js', widgetScript)}
    ${lang === 'en' ? nothing : button(`${lang}.js`, languageScript(lang))}
    ${copyable(editor, 'snippet', scriptSnippet)}
  `;
}

function picture(editor: Editor): TemplateResult {
  const save = onceSolved(editor, async (solved) =>
    download(fileName(solved, 'png'), await boardPicture(solved), 'image/png'),
  );
  return html`
    <h3>As a picture</h3>
    <p class="help">
      For feeds, email and handouts.${editor.design.daily ? ' It shows today’s board.' : ''}
    </p>
    <button @click=${save}>Download the PNG</button>
    ${copyable(editor, 'alt text', altText)}
  `;
}
