import { html, type TemplateResult } from 'lit';
import { isDailyDesign, type SolvedDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { download } from '../../outputs/download.js';
import { fileName } from '../../outputs/link.js';
import { scormPackage } from '../../outputs/scorm-package.js';
import { outputButton } from '../output-controls.js';
import { themeField, titleField } from '../settings.js';

export function courseRoute(editor: Editor): TemplateResult {
  if (isDailyDesign(editor.design)) {
    return html`
      <p class="caution">
        A daily puzzle cannot be graded, since each learner could meet another board. Untick “A new
        board every day” above.
      </p>
    `;
  }
  const save = (design: SolvedDesign): void =>
    download(fileName(design, 'zip'), scormPackage(design), 'application/zip');
  return html`
    <ol class="steps">
      <li>
        <p>Name the assignment, if you like.</p>
        <div class="row">${titleField(editor)} ${themeField(editor)}</div>
      </li>
      <li>
        <p>Download it, and leave it zipped.</p>
        ${outputButton(editor, 'Download the SCORM zip', save)}
      </li>
      <li>
        <p>Upload the zip to your course as a SCORM 1.2 package.</p>
        <p class="help">
          In Moodle, choose “Add an activity or resource”, then “SCORM package”. The grade is the
          share of puzzles won, out of 100. Learners may restart as often as they like.
        </p>
      </li>
      <li>
        <p>Bookmark this page, now and after any change.</p>
        <p class="help">
          To change the assignment later, start from the bookmark. When you upload the new zip, no
          grade goes down. A puzzle must be won again only if you changed its board or lowered its
          limit.
        </p>
      </li>
    </ol>
  `;
}
