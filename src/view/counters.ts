import { html, nothing, type TemplateResult } from 'lit';
import { MAX_STRIKES, scoreOf } from '../engine/game.js';
import type { Model } from './model.js';

export function counters(model: Model): TemplateResult {
  const { t, game, position } = model;
  const { mode, limit } = game.puzzle;
  const tiles = `${t.number(position.region.length)} / ${t.number(position.tiles.length)}`;
  const entries =
    mode === 'practice'
      ? [counter(t('moves'), t.number(game.history.length)), counter(t('tiles'), tiles)]
      : [
          movesCounter(limit, model),
          counter(t('strikes'), strikeMarks(model)),
          counter(t('score'), t.number(scoreOf(game))),
        ];
  return html`<dl part="counters">${entries}</dl>`;
}

function counter(name: string, value: string | TemplateResult, note?: unknown): TemplateResult {
  return html`
    <div>
      <dt><span .textContent="${name} "></span>${note}</dt>
      <dd>${typeof value === 'string' ? html`<bdi .textContent=${value}></bdi>` : value}</dd>
    </div>
  `;
}

function movesCounter(limit: number, { t, game, solution, isWaiting }: Model): TemplateResult {
  const moves = game.history.length;
  const over = moves > limit && t('over', { count: moves - limit });
  const isBestKnown = !solution?.proven && solution?.moves.length === limit;
  const note = over || (isBestKnown && t('bestKnown'));
  return counter(
    t('moves'),
    `${t.number(moves)} / ${isWaiting ? '…' : t.number(limit)}`,
    note ? html`<b class=${over ? 'alarm' : ''} .textContent=${note}></b>` : nothing,
  );
}

function strikeMarks({ t, game: { strikes } }: Model): TemplateResult {
  const marks = Array.from({ length: MAX_STRIKES }, (_, index) =>
    index < strikes ? html`<b class="alarm">×</b>` : html`<b></b>`,
  );
  const label = t('outOf', { count: strikes, total: MAX_STRIKES });
  return html`<span class="strikes" role="img" aria-label=${label}>${marks}</span>`;
}
