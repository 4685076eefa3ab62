import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MAX_STRIKES, scoreOf } from '../../engine/rules/game.js';
import { icon } from '../icons.js';
import type { Model } from '../model.js';

export function counters(model: Model): TemplateResult {
  const { t, game, position } = model;
  const score = scoreOf(game);
  const note = movesNote(model);
  const tiles = `${t.number(position.region.length)} / ${t.number(position.tiles.length)}`;
  // Text that changes its width is drawn anew, or its neighbors would count as a layout shift.
  const others =
    game.puzzle.mode === 'practice'
      ? keyed(tiles, counter('tiles', t('tiles'), tiles))
      : keyed(
          score,
          keyed(note === nothing, [strikes(model), counter('score', t('score'), t.number(score))]),
        );
  return html`
    <div class="counters" part="counters">${keyed(game.history, moves(model, note))} ${others}</div>
  `;
}

function counter(kind: string, name: string, value: string): TemplateResult {
  return html`
    <p class=${kind}>
      <span .textContent="${name} "></span><b dir="ltr" .textContent=${value}></b>
    </p>
  `;
}

function moves(model: Model, note: unknown): TemplateResult {
  const { t, game } = model;
  return html`
    <p class="moves ${note === nothing ? '' : 'noted'}">
      <strong .textContent=${t.number(game.history.length)}></strong>
      <span .textContent=" ${afterTheCount(model)} "></span>${note}
    </p>
  `;
}

/** As in "3 of 8 moves", and in practice "3 moves". */
function afterTheCount({ t, game, isWaiting }: Model): string {
  const { mode, limit } = game.puzzle;
  if (mode === 'practice') return t('movesMade', { count: game.history.length });
  return t('ofMoves', { count: isWaiting ? '…' : limit });
}

function movesNote({ t, game, solution }: Model): unknown {
  const { mode, limit } = game.puzzle;
  if (mode === 'practice') return nothing;
  const over = game.history.length - limit;
  if (over > 0) return html`<em class="alarm" .textContent=${t('over', { count: over })}></em>`;
  const isBestKnown = !solution?.proven && solution?.moves.length === limit;
  return isBestKnown ? html`<em .textContent=${t('bestKnown')}></em>` : nothing;
}

function strikes({ t, game }: Model): TemplateResult {
  const marks = Array.from({ length: MAX_STRIKES }, (_, index) =>
    index < game.strikes ? html`<i class="alarm">${icon('cross')}</i>` : html`<i></i>`,
  );
  const count = t('outOf', { count: game.strikes, total: MAX_STRIKES });
  return html`
    <p class="strikes">
      <span class="spoken" .textContent="${t('strikes')} ${count}"></span>
      <span class="name" aria-hidden="true" .textContent="${t('strikes')} "></span
      ><span class="marks" aria-hidden="true">${marks}</span>
    </p>
  `;
}
