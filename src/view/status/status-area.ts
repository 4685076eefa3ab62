import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Model } from '../model.js';
import { hasJustEnded } from '../moments.js';
import { result } from '../ending/result.js';
import { liveIf, repeatMark, spokenPart } from '../spoken.js';
import { statusMessage } from './message.js';

/** The one live region. It holds the status line, or an ending's card. */
export function statusArea(model: Model): TemplateResult {
  const { game, percent, hasFocus } = model;
  const isOver = game.status !== 'playing';
  // The card is read out as it takes the focus, and once is enough.
  const isReadByFocus = hasFocus && hasJustEnded(model);
  // The status line says what is being searched for, so screen readers are spared the percentages.
  const progress = html`<progress aria-hidden="true" max="100" value=${percent ?? 0}></progress>`;
  return html`
    <div class="status-area" aria-live=${liveIf(model.isUsed && !isReadByFocus)}>
      ${isOver ? result(model) : statusLine(model)} ${percent === undefined ? nothing : progress}
    </div>
  `;
}

function statusLine(model: Model): TemplateResult {
  const { lead, rest, spoken } = statusMessage(model);
  // With no roles the parts are one text. Chromium would speak a part once more by itself.
  // It also drops the space at the start of a box, so the sentences have an unseen one between them.
  const message = html`
    <span class="message">
      <b .textContent=${lead}></b>${spokenPart(' ')}
      <span class="rest" role="none" .textContent=${rest ? ` ${rest}` : ''}></span>
      ${spokenPart(`${spoken ? ` ${spoken}` : ''}${repeatMark(model.notice)}`)}
    </span>
  `;
  // A repeated message needs a new node to be heard, and a changed one to count as no layout shift.
  return html`
    <p class="status" part="status">${keyed(model.notice, keyed(lead, keyed(rest, message)))}</p>
  `;
}
