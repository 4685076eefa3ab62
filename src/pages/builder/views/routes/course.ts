import { html, type TemplateResult } from 'lit';
import { DONE_STATUSES, isDailyDesign, type SolvedDesign } from '../../design.js';
import type { Editor } from '../../editor.js';
import { download } from '../../../shared/download.js';
import { fileName } from '../../outputs/link.js';
import { scormPackage } from '../../outputs/scorm-package.js';
import { choiceField } from '../fields.js';
import { outputButton } from '../output-controls.js';
import { titleField } from '../settings.js';
import { notForDaily } from './not-daily.js';

export function courseRoute(editor: Editor): TemplateResult {
  if (isDailyDesign(editor.design)) return notForDaily(editor);
  const save = (design: SolvedDesign): void =>
    download(fileName(design, 'zip'), scormPackage(design), 'application/zip');
  return html`
    <ol class="steps">
      <li class="titled">${titleField(editor)}</li>
      <li>
        <p><b>Download it,</b> and leave it zipped.</p>
        ${outputButton(editor, 'Download the SCORM zip', save)}
        <div class="row">${statusField(editor)}</div>
      </li>
      <li>
        <p><b>Upload the zip</b> as a SCORM 1.2 package.</p>
        <p class="help">
          In Moodle, choose “Add an activity or resource”, then “SCORM package”. The grade is the
          share of puzzles won, out of 100. Learners may restart as often as they like.
        </p>
      </li>
      <li>
        <p><b>To change it later,</b> press Open and choose the zip.</p>
        <p class="help">
          Uploading the new zip lowers no grade. A puzzle must be won again only if you changed its
          board, or lowered its limit below the learner’s win.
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
