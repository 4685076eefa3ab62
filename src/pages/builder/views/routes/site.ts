import { html, nothing, type TemplateResult } from 'lit';
import { isAssignment, isDailyDesign, titleOf, type SolvedDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { languageScript, widgetScript } from '../../outputs/bundled.js';
import { download } from '../../../shared/download.js';
import { fileName } from '../../outputs/link.js';
import { figureSnippet, pictureFor, scriptSnippet } from '../../outputs/markup.js';
import { toPng } from '../../outputs/picture.js';
import { actionButton } from '../fields.js';
import { copyable, outputButton } from '../output-controls.js';
import { keepField, titleField } from '../settings.js';
import { linkWay } from './link.js';
import { oneBoardCaution } from './one-board.js';

const ALWAYS_KEPT = 'A set’s page keeps each reader’s progress in their browser.';

export function siteRoute(editor: Editor): TemplateResult {
  const link = ['A link or an iframe, for most sites', linkWay(editor)] as const;
  const script = ['A script, if you write the page’s HTML', scriptWay(editor)] as const;
  const picture = ['A picture, for feeds and email', pictureWay(editor)] as const;
  const { isFigure } = editor.design;
  const ways = isFigure ? [script, picture, link] : [link, script, picture];
  const titled = html`<li class="titled">
    ${titleField(editor)}
    ${isAssignment(editor.design) ? html`<p class="help">${ALWAYS_KEPT}</p>` : keepField(editor)}
  </li>`;
  return html`
    ${oneBoardCaution(editor.design)}
    <ol class="steps">
      ${isFigure ? nothing : titled}
      <li>
        <p><b>Take what your site allows.</b></p>
        ${ways.map(
          ([summary, way], at) =>
            html`<details ?open=${at === 0}>
              <summary>${summary}</summary>
              ${way}
            </details>`,
        )}
      </li>
      ${
        isFigure
          ? html`<li>
              <p><b>If you like,</b> name the PNG and the page.</p>
              ${titleField(editor)}
            </li>`
          : nothing
      }
    </ol>
  `;
}

function scriptWay(editor: Editor): TemplateResult {
  const { lang, isFigure } = editor.design;
  const button = (file: string, code: string): TemplateResult =>
    actionButton(`Download ${file}`, () => download(file, code, 'text/javascript'));
  return html`
    <p class="help">
      Save ${lang === 'en' ? 'the file' : 'both files'} in your page’s folder, and paste the snippet
      into the page.
      ${isFigure ? 'It holds a picture too, for feeds and for readers with no scripts.' : nothing}
    </p>
    ${button('flood-it-5x5.js', widgetScript)}
    ${lang === 'en' ? nothing : button(`${lang}.js`, languageScript(lang))}
    ${isAssignment(editor.design) ? keepField(editor) : nothing}
    ${copyable(editor, 'snippet', isFigure ? figureSnippet : scriptSnippet, { isNext: isFigure })}
  `;
}

function pictureWay(editor: Editor): TemplateResult {
  const { design } = editor;
  const savePng = async (solved: SolvedDesign): Promise<void> =>
    download(
      fileName(solved, 'png'),
      await toPng(pictureFor(solved), solved.isFigure ? solved.title.trim() : titleOf(solved)),
      'image/png',
    );
  const saveSvg = (solved: SolvedDesign): void =>
    download(fileName(solved, 'svg'), pictureFor(solved).svg, 'image/svg+xml');
  const shown = isDailyDesign(design) ? 'today’s board' : `puzzle ${design.selected + 1}`;
  return html`
    <p class="help">
      ${design.isFigure ? nothing : `It shows ${shown}.`} The alt text spells the board out for
      screen readers.
    </p>
    ${outputButton(editor, 'Download the PNG', savePng, { isNext: false })}
    ${outputButton(editor, 'Download the SVG', saveSvg, { isNext: false })}
    ${copyable(editor, 'alt text', (solved) => pictureFor(solved).alt)}
  `;
}
