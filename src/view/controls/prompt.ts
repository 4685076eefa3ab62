import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { judge } from '../../engine/rules/game.js';
import { icon } from '../icons.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Model } from '../model.js';

/** On a flooded board: a second Check within the limit, and only a warning over it. */
export function prompt({ t, on, game, position }: Model): unknown {
  if (game.status !== 'playing' || !position.flooded) return nothing;
  const moves = html`<small
    .textContent=${t('floodedIn', { count: game.history.length })}
  ></small>`;

  if (judge(game) !== 'complete') {
    // The status line says the same aloud. Wider text in the old node would be a layout shift.
    return keyed(
      game,
      html`
        <p class="prompt too-late own-colors" aria-hidden="true">
          <span>${moves} <b .textContent=${t('overLimit')}></b></span>
        </p>
      `,
    );
  }
  // The keyboard has Enter, and the Check in the row of buttons.
  return keyed(
    game,
    html`
      <button
        class="prompt own-colors"
        part="button check"
        tabindex="-1"
        data-keys=${KEY_ZONES.button}
        @click=${(event: MouseEvent) => on.press('check', event)}
      >
        ${icon('check')}
        <span>${moves} <b .textContent=${t('check')}></b></span>
      </button>
    `,
  );
}
