import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { judge, scoreOf } from '../engine/game.js';
import type { Model } from './model.js';
import { heading } from './paragraph.js';

/** The result or the next step, stamped on the board. The status line says the same aloud. */
export function banner({ t, game, position }: Model): unknown {
  const score = scoreOf(game);
  if (game.status === 'deadlocked') return stamp('alarm', `✕ ${t('deadlock')}`);
  if (game.status === 'complete') {
    return stamp('won', `✓ ${t('complete')}`, score ? t('points', { count: score }) : '');
  }
  if (!position.flooded) return nothing;
  return stamp('', t('flooded'), t(judge(game) === 'complete' ? 'pressCheck' : 'overLimit'));
}

/** Each kind is a new node: one that changed its size would count as a shift of the layout. */
function stamp(kind: string, title: string, detail = ''): unknown {
  return keyed(
    title + detail,
    html`
      <p class="banner ${kind}" aria-hidden="true">
        ${heading(title)}
        <span .textContent=${detail}></span>
      </p>
    `,
  );
}
