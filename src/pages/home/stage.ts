// The game at the top of the page, with its choice of puzzles and the buttons at its endings.
import { DoubleClickGuard } from '../../element/input/double-click.js';
import type { FloodItElement } from '../../index.js';
import { followAddress } from './address.js';
import { byId } from './dom.js';
import { attributesOf, queryOf, type Choice } from './puzzles.js';
import { closeReview, followReview, openReview } from './review.js';
import { showInSnippet } from './snippet.js';
import { showFoot, showTabs } from './tabs.js';
import { keepUnsavedRuns, resumeUnsavedRun } from './unsaved-runs.js';
import { noteWin, takeUp } from './visitor.js';

const PAGE_CONTROLS = '#choices a, #next, .stage-foot a, #explain, #retry';

export function startStage(game: FloodItElement): void {
  const stage = byId('stage');
  const explain = byId('explain');
  let shown: Choice = { puzzle: 'original' };

  const focusGame = (): void => game.focus({ preventScroll: true });

  function show(choice: Choice): void {
    const hadFocus = stage.contains(document.activeElement);
    const { puzzle } = choice;
    const attributes = attributesOf(choice);
    for (const name of Object.keys(attributesOf(shown))) game.removeAttribute(name);
    for (const [name, value = ''] of Object.entries(attributes)) game.setAttribute(name, value);
    closeReview(game);
    shown = choice;

    stage.classList.toggle('has-extra-row', puzzle === 'today' || Number(attributes.colors) > 5);
    showTabs(choice);
    showFoot(choice);
    // Practice has hints, which would give away a board that counts toward a streak.
    if (puzzle === 'today') explain.remove();
    else game.append(explain);
    showInSnippet(attributes);
    if (hadFocus) focusGame();
    void game.ready.then(() => {
      resumeUnsavedRun(game);
      leadOn();
    });
  }

  /** A saved win fires no event, so this also runs when a board is shown. */
  function leadOn(): void {
    if (!game.state?.score) return;
    byId('next').setAttribute('href', queryOf(noteWin(shown)));
    showTabs(shown);
    showFoot(shown);
  }

  game.addEventListener('complete', leadOn);
  explain.addEventListener('click', () => openReview(game));
  byId('retry').addEventListener('click', () => {
    closeReview(game);
    focusGame();
    void game.ready.then(() => {
      // Another tab may have begun again meanwhile.
      if (game.state?.status === 'deadlocked') game.restart();
    });
  });
  // A board that is only passed, by Back or by someone's link, does not take its tab's place.
  game.addEventListener('move', () => takeUp(shown));
  keepUnsavedRuns(game);
  followReview(game);
  ignoreSecondClicks(stage);
  followAddress({
    onChoice: show,
    onLink() {
      takeUp(shown);
      showGame(game);
    },
  });
}

/** New board is under the game, and on a phone the reader has scrolled to it. */
function showGame(game: FloodItElement): void {
  game.focus({ preventScroll: true });
  game.scrollIntoView({ block: 'nearest' });
}

/** The page's controls put something else under the pointer, which a double-click must not press. */
function ignoreSecondClicks(stage: HTMLElement): void {
  const doubleClicks = new DoubleClickGuard();
  doubleClicks.watch(stage);
  stage.addEventListener('click', ({ target }) => {
    if ((target as Element).closest(PAGE_CONTROLS)) doubleClicks.guardClick();
  });
}
