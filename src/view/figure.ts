import { html, nothing, type TemplateResult } from 'lit';
import type { Figure } from '../engine/analysis/figure.js';
import type { Board } from '../engine/board.js';
import { replay } from '../engine/flood.js';
import { board, spanOf } from './board.js';
import { chip, chipList } from './history.js';
import { KEY_ZONES } from './key-zone.js';
import type { Handlers } from './model.js';
import { heading } from './paragraph.js';
import { routeView, stepButtons } from './route.js';
import { describeMove } from './text/sentences.js';
import type { Translator } from './text/translator.js';

/** A diagram, or with a `step` a replay, standing alone in a page. */
export function figureView(
  t: Translator,
  on: Handlers,
  found: Figure | null,
  standIn: Board,
  step: number | null,
): TemplateResult {
  const figure = found ?? { board: standIn, moves: [] };
  return html`
    <div class="sizer figure ${found ? '' : 'waiting'}">
      <div
        class="frame"
        role="figure"
        aria-label=${t('name')}
        lang=${t.locale}
        .style="--span:${spanOf(figure.board)}"
        @keydown=${on.key}
        @keyup=${on.key}
      >
        ${step === null ? diagram(t, figure) : replayView(t, on, figure, step)}
      </div>
    </div>
  `;
}

function diagram(t: Translator, { board: start, moves, name }: Figure): TemplateResult {
  const position = replay(start, moves);
  return html`
    <div class="route">
      ${board(t, position, describeMove(t, position))}
      ${moves.length ? chipList(moves.map((color) => chip(t, color, ''))) : nothing}
      ${name && heading(`${t(name)} (${t.number(moves.length)})`)}
    </div>
  `;
}

export function replayView(
  t: Translator,
  on: Handlers,
  { board, moves, name }: Figure,
  step: number,
): TemplateResult {
  const buttons = stepButtons(t, on, step, moves.length);
  return html`
    <div tabindex="-1" data-keys=${KEY_ZONES.lesson}>
      ${routeView(t, board, { name: t(name ?? 'moves'), moves }, step, buttons)}
    </div>
  `;
}
