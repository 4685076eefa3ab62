import { html, type TemplateResult } from 'lit';
import type { Learner } from './learner.js';
import type { Texts } from './texts.js';

/**
 * The button, and the question that it asks first. The safe answer comes first, and so has the
 * focus. The button stays afterwards, to take the focus back.
 */
export function handIn(texts: Texts, learner: Learner, score: number): TemplateResult {
  const { isHandedIn } = learner.progress;
  const isOffered = !isHandedIn && learner.readyPuzzles !== null;
  const question = (): HTMLDialogElement => document.querySelector('dialog')!;

  function agree({ detail }: MouseEvent): void {
    // A double-click on the first button must not answer the question too.
    if (detail > 1) return;
    question().close();
    learner.handIn();
  }

  return html`
    <button
      id="hand-in"
      class="pill"
      aria-haspopup="dialog"
      aria-disabled=${!isOffered}
      @click=${() => isOffered && question().showModal()}
    >
      ${isHandedIn ? texts.handedIn : texts.handIn}
    </button>
    <dialog role="alertdialog" aria-labelledby="question" aria-describedby="risk">
      <div>
        <h2 id="question">${texts.askHandIn(score)}</h2>
        <span id="risk">${texts.handInRisk}</span>
      </div>
      <button class="pill" @click=${() => question().close()}>${texts.keepPlaying}</button>
      <button class="pill solid" @click=${agree}>${texts.handIn}</button>
    </dialog>
  `;
}
