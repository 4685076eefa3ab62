import { html, type TemplateResult } from 'lit';
import { countOnce } from '../shared/count-once.js';

interface AskingButton {
  readonly id: string;
  readonly label: string;
  readonly isOffered: boolean;
  readonly question: string;
  readonly risk: string;
  readonly no: string;
  readonly yes: string;
  readonly onYes: () => void;
}

/**
 * A button, and the question that it asks first. The safe answer comes first, and so has the
 * focus. The button stays afterwards, to take the focus back.
 */
export function askingButton(button: AskingButton): TemplateResult {
  const { id, label, isOffered, question, risk, no, yes, onYes } = button;
  const dialog = (): HTMLDialogElement => document.querySelector(`#${id} + dialog`)!;

  function ask(): void {
    if (!isOffered) return;
    // The question opens over its button, so the rest of a double-click would answer it.
    countOnce();
    dialog().showModal();
  }

  function agree(): void {
    dialog().close();
    onYes();
  }

  return html`
    <button
      id=${id}
      class="pill"
      aria-haspopup="dialog"
      aria-disabled=${!isOffered}
      .textContent=${label}
      @click=${ask}
    ></button>
    <dialog role="alertdialog" aria-labelledby="${id}-question" aria-describedby="${id}-risk">
      <div>
        <h2 id="${id}-question" .textContent=${question}></h2>
        <span id="${id}-risk">${risk}</span>
      </div>
      <button class="pill" @click=${() => dialog().close()}>${no}</button>
      <button class="pill solid" @click=${agree}>${yes}</button>
    </dialog>
  `;
}
