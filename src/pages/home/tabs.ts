// The row of puzzles over the game.
import type { FloodItElement } from '../../index.js';
import { byId } from './dom.js';
import { queryOf, type Choice } from './puzzles.js';
import { levelReached } from './visitor.js';

/** The chosen tab links to the very board on show, so pressing it again changes nothing. */
export function showTabs(choice: Choice): void {
  for (const link of byId('choices').querySelectorAll('a')) {
    const isChosen = link.dataset.puzzle === choice.puzzle;
    link.setAttribute('aria-current', String(isChosen));
    link.setAttribute('href', isChosen ? queryOf(choice) : `?puzzle=${link.dataset.puzzle}`);
  }
  byId('level').textContent = String(choice.level ?? levelReached());
}

/** Takes any widget. Only a daily has a streak. */
export function showStreak({ daily }: FloodItElement): void {
  if (!daily) return;
  byId('streak').hidden = daily.streak === 0;
  byId('streak-days').textContent = String(daily.streak);
}
