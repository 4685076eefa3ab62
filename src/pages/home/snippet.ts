import { html, nothing, render } from 'lit';
import { copyText } from '../shared/clipboard.js';
import { byId } from './dom.js';
import type { Attributes } from './puzzles.js';

/** Writes the chosen puzzle into the snippet, and into the tag over the game. */
export function showInSnippet(attributes: Attributes): void {
  const written = Object.entries(attributes).map(([name, value]) => [
    ' ',
    html`<span class="attribute">${name}</span>`,
    value ? html`=<span class="string">"${value}"</span>` : nothing,
  ]);
  for (const place of document.querySelectorAll<HTMLElement>('.chosen')) render(written, place);
  byId('copied').textContent = '';
}

export function offerCopy(): void {
  byId('copy').addEventListener('click', () => {
    void copyText(byId('snippet').textContent).then((news) => (byId('copied').textContent = news));
  });
}
