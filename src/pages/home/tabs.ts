// The row of puzzles over the game, and the line under it.
import type { FloodItElement } from '../../index.js';
import { byId } from './dom.js';
import { newSeed, PUZZLES, queryOf, TOP_LEVEL, type Choice } from './puzzles.js';
import { levelInHand, levelReached } from './visitor.js';

/** The chosen tab links to the very board on show, so pressing it again changes nothing. */
export function showTabs(choice: Choice): void {
  for (const link of byId('choices').querySelectorAll('a')) {
    const isChosen = link.dataset.puzzle === choice.puzzle;
    link.setAttribute('aria-current', String(isChosen));
    link.setAttribute('href', isChosen ? queryOf(choice) : `?puzzle=${link.dataset.puzzle}`);
  }
  byId('level').textContent = String(choice.level ?? levelInHand());
}

/** What the puzzle is, and the ways to its other boards. */
export function showFoot({ puzzle, seed, level = 0 }: Choice): void {
  const offer = (id: string, isOffered: boolean, choice: Choice): void => {
    byId(id).hidden = !isOffered;
    byId(id).setAttribute('href', queryOf(choice));
  };
  byId('about').textContent =
    level === TOP_LEVEL
      ? 'The top of the ladder. After it come the 14×14 boards.'
      : PUZZLES[puzzle].about;
  offer('new-board', seed !== undefined, { puzzle, seed: newSeed() });
  offer('level-down', level > 1, { puzzle, level: level - 1 });
  offer('level-up', level > 0 && level < levelReached(), { puzzle, level: level + 1 });
}

/** Takes any widget. Only a daily has a streak. */
export function showStreak({ daily }: FloodItElement): void {
  if (!daily) return;
  byId('streak').hidden = daily.streak === 0;
  byId('streak-days').textContent = String(daily.streak);
}
