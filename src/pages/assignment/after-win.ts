import { html, nothing } from 'lit';
import { focusGame } from './focus-game.js';
import type { Keeper } from './keeper.js';
import type { Learner } from './learner.js';
import { nextUnwon } from './progress.js';
import type { Texts } from './texts.js';

/** What the widget shows with a win in a set: the way to the next puzzle, or that none is left. */
export function afterWin(texts: Texts, learner: Learner, { lastStep }: Keeper): unknown {
  const next = nextUnwon(learner.results, learner.progress.current);
  if (next === null && lastStep) return lastStep(learner);
  if (learner.puzzles.length === 1) return nothing;
  if (next === null) return html`<p slot="complete">${texts.done}</p>`;

  const leadOn = (): void => {
    learner.turnTo(next);
    focusGame();
  };
  return html`
    <button slot="complete" @click=${leadOn}>
      ${texts.nextPuzzle}
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M3 10h14m-5-5 5 5-5 5"></path></svg>
    </button>
  `;
}
