import { html, nothing, render } from 'lit';
import { didCopy } from '../../shared/clipboard.js';
import { countOnce } from '../../shared/count-once.js';
import { icon } from '../../shared/icons.js';
import type { PuzzleSet } from '../assignment.js';
import { winsIn, type Results } from '../progress.js';
import type { Texts } from '../texts.js';
import { answerLine } from './answer-line.js';
import { marks } from './marks.js';
import { classTextsIn } from './texts.js';

/** Opens the line that a learner sends to their teacher, over the game. */
export function showAnswer(set: PuzzleSet, texts: Texts, name: string, results: Results): void {
  const words = classTextsIn(set.lang);
  const line = answerLine(set, name, results);
  const sheet = document.body.appendChild(document.createElement('dialog'));
  const select = (): void => sheet.querySelector('textarea')!.select();

  async function copy(): Promise<void> {
    const isCopied = await didCopy(line);
    sheet.querySelector('.news')!.textContent = isCopied ? words.copied : words.copyByHand;
    if (!isCopied) select();
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ text: line });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await copy();
    }
  }

  const view = html`
    <div class="score">
      <p><b dir="auto">${name}</b>, <bdi>${set.title}</bdi></p>
      <h2 id="score" tabindex="-1" autofocus>
        ${texts.wins(winsIn(results), results.length).slice(0, -1)}
      </h2>
      ${marks(results)}
    </div>
    <h3>${words.sendThis}</h3>
    <p id="unsent">${words.nothingSent}</p>
    <textarea
      readonly
      rows="4"
      aria-label=${words.yourLine}
      .value=${line}
      @focus=${select}
    ></textarea>
    <div class="sending">
      <button class="pill gold" @click=${copy}>${icon('copy')} ${words.copy}</button>
      ${'share' in navigator ? html`<button class="pill" @click=${share}>${icon('share')} ${words.share}</button>` : nothing}
    </div>
    <p class="news" aria-live="polite"></p>
    <ol>
      <li>${words.goBack}</li>
      <li>${words.pasteIt}</li>
    </ol>
    <div class="footnote">
      <p>${words.again}</p>
      <button class="pill" @click=${() => sheet.close()}>${texts.keepPlaying}</button>
    </div>
  `;
  render(view, sheet);
  sheet.className = 'answer';
  sheet.setAttribute('aria-label', words.sendThis);
  sheet.setAttribute('aria-describedby', 'unsent');
  sheet.addEventListener('close', () => sheet.remove());
  countOnce();
  sheet.showModal();
}
