import { html, nothing, type TemplateResult } from 'lit';
import { scoreOf } from '../engine/game.js';
import type { Model } from './model.js';

/** The result, stamped on the board. The status line says the same to a screen reader. */
export function banner({ t, game }: Model): TemplateResult | typeof nothing {
  if (game.status === 'playing') return nothing;
  const isWon = game.status === 'complete';
  const score = scoreOf(game);
  return html`
    <p class=${isWon ? 'banner' : 'banner alarm'} aria-hidden="true">
      <b>${isWon ? `✓ ${t('complete')}` : `✕ ${t('deadlock')}`}</b>
      ${score ? t('points', { count: score }) : ''}
    </p>
  `;
}
