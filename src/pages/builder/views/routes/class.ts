import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../../shared/download.js';
import { isDailyDesign, type SolvedDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { classLink, fileName } from '../../outputs/link.js';
import { assignmentPage, resultsPage } from '../../outputs/markup.js';
import { isBeside, isOnDisk, isOnThisComputer } from '../../outputs/neighbors.js';
import { copyable, outputButton } from '../output-controls.js';
import { titleField } from '../settings.js';
import { notForDaily } from './not-daily.js';

/** Some chat and mail programs cut a longer link short. */
const LONGEST_LINK = 2000;

const ONLY_HERE =
  'This link works only on this computer or its network. For a class, use the builder on a public site.';

export function classRoute(editor: Editor): TemplateResult {
  if (isDailyDesign(editor.design)) return notForDaily(editor);
  const cause = whyNoLink(editor);
  return html`
    ${cause ? html`<p class="caution">${cause} Give the class the same thing as a file.</p>` : nothing}
    <ol class="steps">
      <li class="titled">${titleField(editor)}</li>
      ${cause ? byFile(editor) : byLink(editor)}
    </ol>
  `;
}

function whyNoLink({ solved }: Editor): string | null {
  if (isOnDisk()) return 'The builder is open from your disk, so a link would lead nowhere.';
  if (isBeside('class') === false || isBeside('results') === false) {
    return 'This site does not have class.html and results.html, so a link would lead nowhere.';
  }
  const isTooLong = solved && classLink(solved).length > LONGEST_LINK;
  return isTooLong
    ? 'These boards make a link of over 2,000 characters, which is too long to post.'
    : null;
}

function byLink(editor: Editor): TemplateResult {
  const openPage = (page: 'class' | 'results') => (design: SolvedDesign) =>
    open(classLink(design, page), '_blank', 'noopener');
  return html`
    <li>
      <p><b>Post this link.</b> Learners send a line back.</p>
      ${copyable(editor, 'class link', (design) => classLink(design), { isNext: true })}
      <button class="link" @click=${() => editor.publish(openPage('class'))}>
        See it as a learner
      </button>
      ${isOnThisComputer() ? html`<p class="help">${ONLY_HERE}</p>` : nothing}
    </li>
    <li>
      <p><b>Paste their lines into the results page.</b></p>
      <div class="row">
        ${outputButton(editor, 'Open results', openPage('results'), { isNext: false })}
        <p class="help">Bookmark it. A changed set needs both links anew.</p>
      </div>
    </li>
  `;
}

function byFile(editor: Editor): TemplateResult {
  const saveClass = (design: SolvedDesign): void =>
    download(fileName(design, 'html'), assignmentPage(design, 'class'), 'text/html');
  const saveResults = (design: SolvedDesign): void =>
    download(fileName(design, 'results.html'), resultsPage(design), 'text/html');
  return html`
    <li>
      <p>
        <b>Post this file.</b> Each learner saves it, opens it in a browser, and sends you a line
        back.
      </p>
      ${outputButton(editor, 'Download the class page', saveClass)}
    </li>
    <li>
      <p><b>Keep this one,</b> and paste their lines into it.</p>
      ${outputButton(editor, 'Download the results page', saveResults, { isNext: false })}
    </li>
  `;
}
