import { html, nothing, type TemplateResult } from 'lit';
import { sentences } from '../../view/text/sentences.js';
import type { PuzzleSet } from './assignment.js';
import { focusGame } from './focus-game.js';
import type { Learner } from './learner.js';
import { winsIn } from './progress.js';
import type { Standing } from './standing.js';
import type { Texts } from './texts.js';

/** The puzzles to choose from, the keeper's controls, and what is on record. */
export function bar(
  texts: Texts,
  { winsNeeded }: PuzzleSet,
  learner: Learner,
  standing: Standing,
  controls: unknown,
): TemplateResult {
  const { isReady, puzzles } = learner;
  const { warnings } = standing;
  return html`
    ${puzzles.length > 1 ? chooser(texts, learner) : nothing} ${controls}
    <p>
      <span
        id="record"
        aria-live="polite"
        aria-busy=${!isReady}
        .textContent=${isReady ? record(texts, winsNeeded, learner, standing) : texts.preparing}
      ></span>
      <span role="alert" .textContent=${warnings.map((name) => texts[name]).join(' ')}></span>
    </p>
  `;
}

function record(
  texts: Texts,
  winsNeeded: number,
  { results, progress }: Learner,
  standing: Standing,
): string {
  const wins = winsIn(results);
  const { recorded, handIn, warnings, isDone = wins >= winsNeeded } = standing;
  const leadsOn = !isDone && !progress.isHandedIn && warnings.length === 0;
  return sentences(
    handIn?.stage === 'handedIn' && `${texts.handedIn}.`,
    results.length > 1 && texts.wins(wins, results.length),
    winsNeeded < results.length && (isDone ? texts.isDone : texts.goal(winsNeeded)),
    recorded !== undefined && (recorded === null ? texts.noScore : texts.recorded(recorded)),
    results[progress.current]?.isWon && leadsOn && texts.next,
  );
}

function chooser(texts: Texts, learner: Learner): TemplateResult {
  const { current } = learner.progress;
  const buttons = learner.results.map(
    (result, index) => html`
      <button
        class=${result?.isWon ? 'won' : ''}
        aria-label=${texts.puzzle(index + 1) + (result?.isWon ? `, ${texts.won}` : '')}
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
