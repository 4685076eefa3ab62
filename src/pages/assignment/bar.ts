import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../../view/text/sentences.js';
import { focusGame } from './focus-game.js';
import { handIn } from './hand-in.js';
import type { Learner } from './learner.js';
import { winsIn } from './progress.js';
import type { Standing } from './standing.js';
import type { Texts } from './texts.js';

/** The puzzles to choose from, Hand in, and what is on record. */
export function bar(texts: Texts, learner: Learner, standing: Standing): TemplateResult {
  const { toHandIn, warnings } = standing;
  const isReady = learner.readyPuzzles !== null;
  return html`
    ${learner.puzzles.length > 1 ? chooser(texts, learner) : nothing}
    ${toHandIn === undefined ? nothing : handIn(texts, learner, toHandIn)}
    <p>
      <span
        id="record"
        aria-live="polite"
        aria-busy=${!isReady}
        .textContent=${isReady ? record(texts, learner, standing) : texts.preparing}
      ></span>
      <span role="alert" .textContent=${warnings.map((name) => texts[name]).join(' ')}></span>
    </p>
  `;
}

function record(texts: Texts, { progress }: Learner, { recorded, warnings }: Standing): string {
  const { attempts, current, isHandedIn } = progress;
  const wins = winsIn(progress);
  const isUnfinished = wins < attempts.length;
  return sentences(
    isHandedIn && isUnfinished && !warnings.includes('failed') && `${texts.handedIn}.`,
    attempts.length > 1 && texts.wins(wins, attempts.length),
    recorded !== undefined && (recorded === null ? texts.noScore : texts.recorded(recorded)),
    attempts[current].isWon && isUnfinished && !isHandedIn && !warnings.length && texts.next,
  );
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
  if (detail > 0) focusGame();
}
