import { html } from 'lit';
import type { PuzzleSet } from '../assignment.js';
import { keepInBrowser } from '../browser-keeper.js';
import { focusGame } from '../focus-game.js';
import type { Keeper } from '../keeper.js';
import type { Learner } from '../learner.js';
import type { Texts } from '../texts.js';
import { showAnswer } from './hand-in.js';
import { idOfName } from './name.js';
import { Roster } from './roster.js';
import { classTextsIn } from './texts.js';

/** For a class link: progress stays in the browser under a name, and the learner sends it on. */
export function classKeeper(set: PuzzleSet, texts: Texts, name: string): Keeper {
  const words = classTextsIn(set.lang);
  const remember = (): void => new Roster(set.code).remember(name);
  const handIn = (learner: Learner) => (): void => {
    if (learner.isReady) showAnswer(set, texts, name, learner.results);
  };

  return {
    keep(learner, tell) {
      remember();
      // Another tab may have forgotten the name, and its record must not be left with none.
      for (const type of ['play', 'milestone']) learner.addEventListener(type, remember);
      learner.addEventListener('ready', focusOnceShown);
      keepInBrowser(learner, set, tell, idOfName(name));
    },
    // A fresh page asks who is playing.
    controls: (learner) => html`
      <button
        id="hand-in"
        class="pill"
        aria-haspopup="dialog"
        aria-disabled=${!learner.isReady}
        @click=${handIn(learner)}
      >
        ${texts.handIn}
      </button>
      <button
        class="who"
        aria-label="${name}. ${words.someoneElse}"
        title=${words.someoneElse}
        @click=${() => location.reload()}
      >
        <bdi .textContent=${name}></bdi>
      </button>
    `,
    lastStep: (learner) =>
      html`<button slot="complete" aria-haspopup="dialog" @click=${handIn(learner)}>
        ${texts.handIn}
      </button>`,
  };
}

/** The button that had the focus has gone. The game may still be on its way into the page. */
function focusOnceShown(): void {
  if (document.querySelector('main')!.ariaBusy === 'true') requestAnimationFrame(focusOnceShown);
  else if (document.activeElement === document.body) focusGame();
}
