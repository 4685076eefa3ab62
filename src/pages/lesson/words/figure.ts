// The figure in which the reader's words become a board.
import { gameIdOf } from '../../../engine/notation/game-id.js';
import { speaker } from '../../shared/speaker.js';
import { counted, letterOf, nameOf, spoken } from '../markup.js';
import { alignment } from './alignment.js';
import {
  boardOf,
  CORNERS,
  FIRST_WORDS,
  LONGEST_WORD,
  merge,
  withNextLetter,
  type Word,
} from './words.js';

/** The first word keeps a letter, since a board needs two colors. */
const shortestOf = (word: number): number => (word === 0 ? 1 : 0);

/** Its buttons are made once, so that none is taken from under the focus. */
function wordRow(corner: string, at: number): string {
  return `<div class="word" role="group" aria-label="Word ${at + 1}, ${corner.toLowerCase()}">
    <p aria-hidden="true"><b>${at + 1}</b> <span>${corner}</span></p>
    <div>${'<button></button>'.repeat(LONGEST_WORD)}</div>
    <button class="trim">Trim</button>
  </div>`;
}

export function startWords(stage: HTMLElement): void {
  const replay = stage.querySelector('flood-it-5x5')!;
  const say = speaker(stage.querySelector('.news')!);
  const words = [...FIRST_WORDS];
  let step = 0;

  stage.querySelector('.editor')!.innerHTML = CORNERS.map(wordRow).join('');
  const rows = [...stage.querySelectorAll('.word')].map((row) => [
    ...row.querySelectorAll('button'),
  ]);

  function draw(): void {
    for (const [at, buttons] of rows.entries()) {
      buttons.slice(0, -1).forEach((button, place) => drawLetter(button, words[at], place));
      buttons.at(-1)!.setAttribute('aria-disabled', String(words[at].length === shortestOf(at)));
    }
    stage.querySelector('.alignment')!.innerHTML = alignment(words, step);
  }

  function change(at: number, word: Word): void {
    if (word.length < shortestOf(at)) return say('The first word needs one letter.');
    words[at] = word;
    replay.step = step = 0;
    replay.board = gameIdOf({ board: boardOf(words) });
    draw();
    say(
      `Word ${at + 1}: ${spoken(word) || 'empty'}. The shortest route has ${counted(merge(words).length, 'move')}.`,
    );
  }

  for (const [at, buttons] of rows.entries()) {
    for (const [place, button] of buttons.entries()) {
      button.addEventListener('click', () =>
        change(
          at,
          place < LONGEST_WORD ? withNextLetter(words[at], place) : words[at].slice(0, -1),
        ),
      );
    }
  }
  replay.addEventListener('step', ({ detail }) => {
    step = detail.step;
    draw();
  });
  // On paper, the board has all its layers.
  addEventListener('beforeprint', () => (replay.step = 0));
  addEventListener('afterprint', () => (replay.step = step));
  draw();
  stage.classList.add('is-live');
}

function drawLetter(button: HTMLButtonElement, word: Word, place: number): void {
  const isLetter = place < word.length;
  button.className = isLetter ? `tile color-${word[place]}` : 'tile add';
  button.textContent = isLetter ? letterOf(word[place]) : '+';
  button.disabled = place > word.length;
  button.setAttribute(
    'aria-label',
    isLetter ? `Letter ${place + 1}: ${nameOf(word[place])}` : 'Add a letter',
  );
}
