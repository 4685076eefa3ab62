import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../../engine/rules/board.js';
import { replay } from '../../engine/rules/flood.js';
import { board } from '../board/board.js';
import { button } from '../controls/button.js';
import { chip, chipList } from '../status/chips.js';
import type { Handlers } from '../model.js';
import { spokenPart } from '../spoken.js';
import { describeMove } from '../text/sentences.js';
import type { Translator } from '../text/translator.js';

export interface Route {
  readonly name: string;
  readonly moves: readonly number[];
  readonly highlight?: ReadonlySet<number>;
}

/** A route after `step` of its moves: the board, and the moves with that one marked. */
export function routeView(
  t: Translator,
  start: Board,
  { name, moves, highlight }: Route,
  step: number,
): TemplateResult {
  const played = moves.slice(0, step);
  const chips = moves.map((color, index) =>
    chip(t, color, index, index === played.length - 1 ? { kind: 'marked' } : {}),
  );
  return html`
    <div class="route">
      ${board(t, replay(start, played), { label: name, highlight })} ${chipList(chips)}
    </div>
  `;
}

export function routeCaption(
  t: Translator,
  start: Board,
  { name, moves }: Route,
  step: number,
): TemplateResult {
  // New nodes with no roles are spoken as one text.
  const caption = html`
    <span class="caption" role="none">
      <b role="none" .textContent="${name} (${t.number(moves.length)}) "></b>${spokenPart(' ')}
      <span role="none" .textContent=${describeMove(t, replay(start, moves.slice(0, step)))}></span>
      ${spokenPart(' ')}
    </span>
  `;
  return html`${keyed(step, caption)}`;
}

/** They run the same way as the board and its moves, whichever way the page reads. */
export function stepButtons(
  t: Translator,
  on: Handlers,
  step: number,
  last: number,
): TemplateResult {
  const stepBy = (moves: number) => () => on.perform({ type: 'step', moves });
  return html`
    <div class="buttons steps" dir="ltr">
      ${button(t('back'), stepBy(-1), { icon: 'backward', isDisabled: step === 0 })}
      ${button(t('next'), stepBy(1), { icon: 'forward', isDisabled: step === last })}
    </div>
  `;
}
