import { html, nothing, type TemplateResult } from 'lit/html.js';
import { copyText } from '../../clipboard.js';
import type { Editor } from '../editor.js';
import { bundledScript } from '../outputs/bundled.js';
import { download } from '../outputs/download.js';
import { fileName, puzzleLink } from '../outputs/link.js';
import { iframeSnippet, puzzlePage, scriptSnippet, type Release } from '../outputs/markup.js';
import { altText, boardPicture } from '../outputs/picture.js';
import { scormPackage } from '../outputs/scorm-package.js';
import { textField } from './fields.js';

export function shareSection(editor: Editor): TemplateResult {
  const { design, limit } = editor;
  const release = limit === null ? null : { ...design, limit };
  return html`
    <section>
      <h2>4. Share it</h2>
      ${
        release
          ? [course(release), page(release, editor), script(release), picture(release)]
          : html`<p>The downloads appear once a route through the board is known.</p>`
      }
    </section>
  `;
}

function course(release: Release): TemplateResult {
  const save = (): void =>
    download(fileName(release, 'zip'), scormPackage(release), 'application/zip');
  const reports =
    release.mode === 'challenge'
      ? 'A win reports 100, and a deadlock 0.'
      : 'A practice run reports completion, with no score.';
  return html`
    <h3>In a gradebook</h3>
    <p class="help">
      ${
        release.daily
          ? 'A daily puzzle cannot be graded: each learner could meet another board.'
          : `Upload this to Moodle, Canvas or any course system that takes SCORM 1.2. ${reports}`
      }
    </p>
    <button class="primary" ?disabled=${release.daily} @click=${save}>
      Download the SCORM zip
    </button>
  `;
}

function page(release: Release, editor: Editor): TemplateResult {
  const link = puzzleLink(release);
  const save = (): void => download(fileName(release, 'html'), puzzlePage(release), 'text/html');
  const isOptional = location.protocol !== 'file:';
  const missing = release.address.trim()
    ? 'That is not a web address. It should look like https://example.org/puzzles/'
    : 'Give the address of the file or its folder, and the link and iframe appear here.';
  return html`
    <h3>As a page, a link or an iframe</h3>
    <p class="help">
      For sites that strip scripts.
      ${isOptional ? 'The link works as it is. To host the puzzle yourself, upload this file.' : 'Upload this file to any web space.'}
    </p>
    <button @click=${save}>Download the page</button>
    <div class="row">
      ${textField(
        `Where will the file live?${isOptional ? ' (optional)' : ''}`,
        release.address,
        (address) => editor.update({ address }),
      )}
    </div>
    ${
      link
        ? [copyable('link', link), copyable('iframe', iframeSnippet(release, link))]
        : html`<p class="help" role="status">${missing}</p>`
    }
  `;
}

function script(release: Release): TemplateResult {
  const { lang } = release;
  const button = (file: string, name: string): TemplateResult => html`
    <button @click=${() => download(file, bundledScript(name), 'text/javascript')}>
      Download ${file}
    </button>
  `;
  return html`
    <h3>In your own HTML</h3>
    <p class="help">Save the script beside your page, and paste the snippet into it.</p>
    ${button('flood-it-5x5.js', 'widget')} ${lang === 'en' ? nothing : button(`${lang}.js`, lang)}
    ${copyable('snippet', scriptSnippet(release))}
  `;
}

function picture(release: Release): TemplateResult {
  const save = async (): Promise<void> =>
    download(fileName(release, 'png'), await boardPicture(release.board), 'image/png');
  return html`
    <h3>As a picture</h3>
    <p class="help">
      For feeds, email and handouts.${release.daily ? ' It shows today’s board.' : ''}
    </p>
    <button @click=${save}>Download the PNG</button>
    ${copyable('alt text', altText(release))}
  `;
}

/** How long the answer to a press of Copy stays up. */
const NEWS_MS = 4000;

function copyable(name: string, text: string): TemplateResult {
  const copy = async ({ target }: MouseEvent): Promise<void> => {
    const news = (target as Element).nextElementSibling!;
    news.textContent = await copyText(text);
    setTimeout(() => (news.textContent = ''), NEWS_MS);
  };
  return html`
    <pre data-output=${name}>${text}</pre>
    <button @click=${copy}>Copy the ${name}</button>
    <span role="status"></span>
  `;
}
