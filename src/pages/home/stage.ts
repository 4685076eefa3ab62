// The game at the top of the page, with its choice of puzzles and the buttons at its endings.
import { DoubleClickGuard } from '../../element/input/double-click.js';
import type { FloodItElement } from '../../index.js';
import { followAddress } from './address.js';
import { byId } from './dom.js';
import { attributesOf, PUZZLES, type Attributes, type Choice } from './puzzles.js';
import { closeReview, openReview } from './review.js';
import { showInSnippet } from './snippet.js';

const PAGE_CONTROLS = '#choices a, #next, #explain, #retry';

export function startStage(game: FloodItElement): void {
  const stage = byId('stage');
  const explain = byId('explain');
  let attributes: Attributes = {};

  const focusGame = (): void => game.focus({ preventScroll: true });

  function show(choice: Choice): void {
    const hadFocus = stage.contains(document.activeElement);
    closeReview(game);
    for (const name of Object.keys(attributes)) game.removeAttribute(name);
    attributes = attributesOf(choice);
    for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);

    stage.dataset.puzzle = choice.puzzle;
    for (const link of byId('choices').querySelectorAll('a')) {
      link.ariaCurrent = link.search === `?puzzle=${choice.puzzle}` ? 'true' : null;
    }
    byId('next').setAttribute('href', `?puzzle=${PUZZLES[choice.puzzle].next}`);
    // Practice has hints, which would give away a board that counts toward a streak.
    if (choice.puzzle === 'today') explain.remove();
    else game.append(explain);
    showInSnippet(attributes);
    if (hadFocus) focusGame();
  }

  explain.addEventListener('click', () => openReview(game));
  byId('retry').addEventListener('click', () => {
    closeReview(game);
    focusGame();
  });
  ignoreSecondClicks(stage);
  followAddress({ onChoice: show, onLink: focusGame });
}

/** The page's controls put something else under the pointer, which a double-click must not press. */
function ignoreSecondClicks(stage: HTMLElement): void {
  const doubleClicks = new DoubleClickGuard();
  doubleClicks.watch(stage);
  stage.addEventListener('click', ({ target }) => {
    if ((target as Element).closest(PAGE_CONTROLS)) doubleClicks.guardClick();
  });
}
