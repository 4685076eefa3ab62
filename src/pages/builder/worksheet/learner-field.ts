import { html, type TemplateResult } from 'lit';
import { hasDrawnPuzzle, type Design } from '../design.js';
import type { Editor } from '../editor.js';
import { textField } from '../views/fields.js';

/** SCORM's longest. */
const MAX_ID = 255;

/** Whose boards the worksheet shows. It is no part of the design, or of its address. */
let typedId = '';

/** The ID in the field. A field that is not on the page holds none. */
export function learnerIdFor(design: Design): string {
  return hasDrawnPuzzle(design) && document.getElementById('learner-id') ? typedId.trim() : '';
}

export function learnerField(editor: Editor): TemplateResult {
  const onInput = (text: string): void => {
    typedId = text;
    editor.changed();
  };
  const outcome = typedId.trim()
    ? 'The sheet has this learner’s boards, and their ID.'
    : 'With no ID, everyone gets the same sample boards.';
  return html`
    <div id="learner-id">${textField('Learner ID (optional)', typedId, onInput, MAX_ID)}</div>
    <p class="help" aria-live="polite">${outcome}</p>
  `;
}
