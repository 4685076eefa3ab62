import { startPhrases } from './phrases.js';
import { startSearch } from './search/figure.js';
import { startWords } from './words/figure.js';

/** Each figure starts in a task of its own. A teacher may have cut either from the page. */
export function startLesson(article: HTMLElement): void {
  startPhrases(article);
  for (const stage of article.querySelectorAll<HTMLElement>('.search'))
    setTimeout(() => void startSearch(stage));
  for (const stage of article.querySelectorAll<HTMLElement>('.words'))
    setTimeout(() => startWords(stage));
}
