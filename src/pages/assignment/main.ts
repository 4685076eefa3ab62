import { PuzzleError } from '../../engine/puzzle-error.js';
import '../../index.js';
import '../shared/languages.js';
import { browserKeeper } from './browser-keeper.js';
import { classKeeper } from './class/class-keeper.js';
import { askForName, showBadLink } from './class/welcome.js';
import { courseKeeper } from './course-keeper.js';
import { play } from './play.js';
import { setOfPage } from './set-of-page.js';
import { textsIn } from './texts.js';

function open(): void {
  const set = setOfPage();
  const texts = textsIn(set.lang);
  if ('keeper' in set && set.keeper !== 'class') {
    return play(set, texts, (set.keeper === 'course' ? courseKeeper : browserKeeper)(set, texts));
  }
  document.title = document.querySelector('h1')!.textContent = set.title;
  document.documentElement.lang = set.lang;
  document.documentElement.style.colorScheme = set.theme;
  askForName(set, texts, (name) => play(set, texts, classKeeper(set, texts, name)));
}

try {
  open();
} catch (error) {
  if (!(error instanceof PuzzleError)) throw error;
  showBadLink(error);
}
