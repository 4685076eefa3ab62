import { counted, tile } from '../markup.js';
import { merge, placesOf, type Word } from './words.js';

/** The shortest route over the words, with each letter under the move that takes it. */
export function alignment(words: readonly Word[], step: number): string {
  const merged = merge(words);
  const row = (heading: string, isUsed: readonly boolean[]): string => {
    const cells = merged.map((letter, at) => {
      const time = at < step - 1 ? 'past' : at === step - 1 ? 'now' : 'to-come';
      return `<td class="${time}">${isUsed[at] ? tile(letter) : ''}</td>`;
    });
    return `<tr><th scope="row">${heading}</th>${cells.join('')}</tr>`;
  };
  const rows = words.map((word, at) =>
    row(`<span class="spoken">Word </span>${at + 1}`, placesOf(word, merged)),
  );
  const route = row(
    '<span class="spoken">Route</span>',
    merged.map(() => true),
  );
  return `<table style="--moves:${merged.length}"><thead>${route}</thead><tbody>${rows.join('')}</tbody></table>
    <p class="equation">
      <span><b>${counted(merged.length, 'move')}</b> the shortest route on the board</span> <b>=</b>
      <span><b>${counted(merged.length, 'letter')}</b> the shortest string that holds each word</span>
    </p>
    <p class="peeled">${peeled(words, merged, step)}</p>`;
}

function peeled(words: readonly Word[], merged: Word, step: number): string {
  if (step === 0) return `${counted(words.flat().length, 'layer')} to peel. Press Next.`;
  const served = [...words.keys()]
    .filter((at) => placesOf(words[at], merged)[step - 1])
    .map((at) => at + 1);
  const list = served.join(', ').replace(/, (?=\d$)/, ' and ');
  return `Move ${step} peels ${served.length > 1 ? 'words' : 'word'} ${list}.`;
}
