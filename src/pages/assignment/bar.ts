import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../../view/text/sentences.js';
import type { Standing } from './keepers.js';
import type { Learner } from './learner.js';
import { winsIn } from './progress.js';
import type { Texts } from './texts.js';

/** The puzzles to choose from, and what is on record. */
export function bar(
  texts: Texts,
  learner: Learner,
  { recorded, warnings }: Standing,
): TemplateResult {
  const { progress } = learner;
  const { attempts, current } = progress;
  const isSet = attempts.length > 1;
  const isNextDue =
    attempts[current].isWon && winsIn(progress) < attempts.length && !warnings.length;
  const facts = [
    isSet ? texts.wins(winsIn(progress), attempts.length) : '',
    recorded === undefined ? '' : recorded === null ? texts.noScore : texts.recorded(recorded),
    isNextDue ? texts.next : '',
  ];
  return html`
    ${isSet ? chooser(texts, learner) : nothing}
    <p>
      <span id="record" aria-live="polite" .textContent=${sentences(...facts)}></span>
      <span role="alert" .textContent=${warnings.map((name) => texts[name]).join(' ')}></span>
    </p>
  `;
}

function chooser(texts: Texts, learner: Learner): TemplateResult {
  const { attempts, current } = learner.progress;
  const buttons = attempts.map(
    ({ isWon }, index) => html`
      <button
        class=${isWon ? 'won' : ''}
        aria-label=${texts.puzzle(index + 1) + (isWon ? `, ${texts.won}` : '')}
        aria-current=${index === current}
        @click=${(event: MouseEvent) => choose(learner, index, event)}
      >
        ${index + 1}
      </button>
    `,
  );
  return html`<nav aria-label=${texts.puzzles}>${buttons}</nav>`;
}

function choose(learner: Learner, index: number, { detail }: MouseEvent): void {
  learner.turnTo(index);
  // After a pointer's click the game's keys should work at once.
  if (detail > 0) document.querySelector('flood-it-5x5')!.focus({ preventScroll: true });
}
