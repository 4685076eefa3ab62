import { html, type TemplateResult } from 'lit';
import { CODE_CLOSING, CODE_OPENING } from '../../assignment/class/answer-line.js';
import { icon } from '../../shared/icons.js';
import type { Inbox } from '../inbox.js';

/** A longer text with no answer is not put in the box, which would take seconds to lay it out. */
const LONGEST_SHOWN = 20_000;
const TYPED_CODE = new RegExp(`${CODE_OPENING}\\w+${CODE_CLOSING}$`);

let pendingInput: number | undefined;

/** One box takes a paste or a file, with no button to press afterwards. */
export function pasteBox(inbox: Inbox, onAdded: () => void): TemplateResult {
  async function take(field: HTMLTextAreaElement, text: string): Promise<void> {
    const isAdded = await inbox.add(text);
    field.value = isAdded || text.length > LONGEST_SHOWN ? '' : text;
    if (isAdded) onAdded();
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    void take(event.target as HTMLTextAreaElement, event.clipboardData!.getData('text/plain'));
  }

  /** A line that is being typed is taken at the end of its code. A phone's keyboard pastes line by line. */
  function onInput({ target, data, inputType }: InputEvent): void {
    const field = target as HTMLTextAreaElement;
    const isTyping = data?.length === 1 || /delete|Composition/.test(inputType);
    clearTimeout(pendingInput);
    pendingInput = setTimeout(() => {
      if (isTyping ? TYPED_CODE.test(field.value) : field.value.trim())
        void take(field, field.value);
    });
  }

  async function onFile({ target }: Event): Promise<void> {
    const field = target as HTMLInputElement;
    const files = [...field.files!];
    field.value = '';
    if (files.length > 0 && (await inbox.addFiles(files))) onAdded();
  }

  return html`
    <div class="paste">
      <h2><label for="answers">Paste all the answers at once</label></h2>
      <div class="box">
        <textarea
          id="answers"
          spellcheck="false"
          autocomplete="off"
          aria-describedby="paste-help"
          placeholder="[Flood-It] Pupil 1: 5/5, Week 1 #F1…#"
          @paste=${onPaste}
          @input=${onInput}
        ></textarea>
        <p id="paste-help">
          <b>Paste here, or drop the CSV of a form.</b> Dates, greetings and other columns are
          skipped, so there is nothing to tidy first.
        </p>
        <label class="file-button">
          ${icon('folder')} Choose a CSV file
          <input type="file" multiple accept=".csv,.tsv,.txt,.zip,.eml,.mbox" @change=${onFile} />
        </label>
      </div>
    </div>
  `;
}

export function firstSteps(): TemplateResult {
  return html`
    <div class="first-steps">
      <h2>No answers yet?</h2>
      <ol>
        <li>
          <b>Post the class link</b> from the builder, in Google Classroom, Teams or an email.
        </li>
        <li>
          <b>Ask for one line back.</b> A form with one short-answer question is the easiest to
          collect.
        </li>
        <li><b>Bring the lines here.</b> The table appears as you paste.</li>
      </ol>
      <p class="help">${icon('lock')} Names and answers never leave your browser.</p>
    </div>
  `;
}
