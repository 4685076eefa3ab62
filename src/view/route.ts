import { html, type TemplateResult } from 'lit';
import type { Board } from '../engine/board.js';
import { replay } from '../engine/flood.js';
import { board } from './board.js';
import { button, buttonRow } from './button.js';
import { chip, chipList } from './history.js';
import type { Handlers } from './model.js';
import { describeMove } from './text/sentences.js';
import type { Translator } from './text/translator.js';

export interface Route {
  readonly name: string;
  readonly moves: readonly number[];
}

/** A route after `step` of its moves: the board, the moves with that one marked, and a caption. */
export function routeView(
  t: Translator,
  start: Board,
  route: Route,
  step: number,
  controls?: TemplateResult,
): TemplateResult {
  const { name, moves } = route;
  const played = moves.slice(0, step);
  const position = replay(start, played);
  const chips = moves.map((color, at) => chip(t, color, at === played.length - 1 ? 'marked' : ''));
  return html`
    <div class="route">
      ${board(t, position, name)} ${chipList(chips)} ${controls}
      <p aria-live="polite" aria-atomic="true">
        <b .textContent="${name} (${t.number(moves.length)}) "></b>
        <span .textContent=${describeMove(t, position)}></span>
      </p>
    </div>
  `;
}

export function stepButtons(
  t: Translator,
  on: Handlers,
  step: number,
  last: number,
): TemplateResult {
  return buttonRow(
    button(t('back'), () => on.act({ type: 'step', moves: -1 }), { isDisabled: step === 0 }),
    button(t('next'), () => on.act({ type: 'step', moves: 1 }), { isDisabled: step === last }),
  );
}
