import { html, type TemplateResult } from 'lit';
import { PuzzleError } from '../../../engine/puzzle-error.js';
import { countOnce } from '../../shared/count-once.js';
import { icon } from '../../shared/icons.js';
import { addressFromFile, addressFromLink } from '../earlier-work.js';
import type { Editor } from '../editor.js';
import { actionButton, messagesAt } from './fields.js';

const dialog = (): HTMLDialogElement => document.querySelector('#open')!;

export function showOpenDialog(): void {
  countOnce();
  if (!dialog().open) dialog().showModal();
}

export function openFile(editor: Editor, file: File): Promise<void> {
  return open(editor, () => addressFromFile(file));
}

/** What is refused leaves the design as it was. */
async function open(editor: Editor, read: () => string | Promise<string>): Promise<void> {
  try {
    if (editor.open(await read(), 'open')) {
      dialog().close();
      dialog().querySelector('form')!.reset();
      return editor.tell('puzzles', 'It is open. Undo brings back what you had.');
    }
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    editor.complain('open', error.message);
  }
  if (!dialog().open) dialog().showModal();
}

export function openDialog(editor: Editor): TemplateResult {
  const onLink = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value } = (event.target as HTMLFormElement).querySelector('input')!;
    void open(editor, () => addressFromLink(value));
  };
  const onFile = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const [file] = field.files!;
    field.value = '';
    if (file) void openFile(editor, file);
  };
  return html`
    <dialog id="open" aria-labelledby="open-title">
      <h2 id="open-title">Open an earlier design</h2>
      <p class="help">Each learner gets the boards that they had.</p>
      <form class="row" @submit=${onLink}>
        <label>Paste its link <input autocomplete="off" /></label>
        <button class="primary">Open the link</button>
      </form>
      <p>Or drop its SCORM zip or its page here.</p>
      <div class="row">
        <label class="file-button"
          >${icon('folder')} Choose a file
          <input type="file" accept=".zip,.html,.htm" @change=${onFile}
        /></label>
        ${actionButton('Cancel', () => dialog().close(), { look: 'quiet' })}
      </div>
      <p class="problem open" aria-live="polite" .textContent=${messagesAt(editor, 'open')}></p>
    </dialog>
  `;
}
