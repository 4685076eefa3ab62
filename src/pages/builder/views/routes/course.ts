import { html, type TemplateResult } from 'lit';
import { DONE_STATUSES, isDailyDesign, type SolvedDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { download } from '../../outputs/download.js';
import { fileName } from '../../outputs/link.js';
import { scormPackage } from '../../outputs/scorm-package.js';
import { choiceField } from '../fields.js';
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
        <div class="row">${statusField(editor)}</div>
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
          To change the assignment later, start from the bookmark. Uploading the new zip lowers no
          grade. A puzzle must be won again only if you changed its board, or lowered its limit
          below the learner’s win.
        </p>
      </li>
    </ol>
  `;
}

const STATUS_HELP = {
  completed: 'Moodle’s standard completion rule waits for this.',
  passed: 'Only for a course that waits for Passed. Moodle’s standard rule needs Completed.',
};

function statusField(editor: Editor): TemplateResult {
  const { doneStatus } = editor.design;
  return html`
    ${choiceField('When done, report', doneStatus, DONE_STATUSES, (doneStatus) => editor.update({ doneStatus }))}
    <p class="help">${STATUS_HELP[doneStatus]}</p>
  `;
}
