import { html, nothing, type TemplateResult } from 'lit';
import { isOneColor } from '../design.js';
import type { Editor } from '../editor.js';
import { languageScript, widgetScript } from '../outputs/bundled.js';
import { download } from '../outputs/download.js';
import { fileName } from '../outputs/link.js';
import { scriptSnippet } from '../outputs/markup.js';
import { altText, boardPicture } from '../outputs/picture.js';
import { scormPackage } from '../outputs/scorm-package.js';
import { printWorksheet } from '../outputs/worksheet.js';
import { actionButton, problem, textField } from './fields.js';
import { copyable, outputButton } from './output-controls.js';
import { pageCard } from './page-card.js';
import { settings } from './settings.js';
import { wordpressCard } from './wordpress-card.js';

/** Whose boards the worksheet shows. It is no part of the design, or of its address. */
let learnerId = '';

export function publishSection(editor: Editor): TemplateResult {
  const unfinished = editor.design.puzzles.findIndex(isOneColor) + 1;
  const cards = [courseCard, worksheetCard, pageCard, wordpressCard, scriptCard, pictureCard];
  return html`
    <section>
      <h2 id="publish" tabindex="-1">3. Publish</h2>
      ${settings(editor)} ${problem(editor, 'publish')}
      ${
        unfinished
          ? html`<p>The downloads appear once puzzle ${unfinished} has two colors or more.</p>`
          : html`<div class="cards">${cards.map((card) => html`<div>${card(editor)}</div>`)}</div>`
      }
    </section>
  `;
}

function courseCard(editor: Editor): TemplateResult {
  const isDaily = editor.puzzle.kind === 'daily';
  const save = (): void =>
    editor.publish((design) =>
      download(fileName(design, 'zip'), scormPackage(design), 'application/zip'),
    );
  return html`
    <h3>In a gradebook</h3>
    <button class="primary" ?disabled=${isDaily} @click=${save}>Download the SCORM zip</button>
    <p class="help">
      ${
        isDaily
          ? 'A daily puzzle cannot be graded: each learner could meet another board.'
          : 'Upload this to a course system that takes SCORM 1.2, such as Moodle or Canvas. The score is the share of puzzles won. Learners may restart as often as they like, and the reports show their moves and strikes.'
      }
    </p>
  `;
}

function worksheetCard(editor: Editor): TemplateResult {
  const hasDrawn = editor.design.puzzles.some(({ kind }) => kind === 'drawn');
  return html`
    <h3>On paper</h3>
    ${outputButton(editor, 'Print the worksheet', (design) => printWorksheet(design, learnerId))}
    <p class="help">Each board with boxes for its moves, and the key on a page of its own.</p>
    ${
      hasDrawn
        ? html`${textField('Learner ID (optional)', learnerId, (text) => (learnerId = text))}
            <p class="help">
              Prints that learner’s boards. Give the ID exactly, capitals too. In Moodle it is the
              username.
            </p>`
        : nothing
    }
  `;
}

function scriptCard(editor: Editor): TemplateResult {
  const { lang } = editor.design;
  const button = (file: string, code: string): TemplateResult =>
    actionButton(`Download ${file}`, () => download(file, code, 'text/javascript'));
  return html`
    <h3>In your own HTML</h3>
    ${button('flood-it-5x5.js', widgetScript)}
    ${lang === 'en' ? nothing : button(`${lang}.js`, languageScript(lang))}
    <p class="help">Save the script beside your page, and paste the snippet into it.</p>
    ${copyable(editor, 'snippet', scriptSnippet)}
  `;
}

function pictureCard(editor: Editor): TemplateResult {
  return html`
    <h3>As a picture</h3>
    ${outputButton(editor, 'Download the PNG', async (design) => download(fileName(design, 'png'), await boardPicture(design), 'image/png'))}
    <p class="help">For feeds and email. It shows the board that is being edited.</p>
    ${copyable(editor, 'alt text', altText)}
  `;
}
