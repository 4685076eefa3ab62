import { html, nothing, type TemplateResult } from 'lit/html.js';
import { modeOf, undo } from '../engine/game.js';
import type { Action, Model } from './model.js';

export function actions({ t, on, game, isWaiting, isLessonOpen }: Model): TemplateResult {
  const isPlaying = !isWaiting && game.status === 'playing';
  const button = (action: Exclude<Action, 'rewind'>, isEnabled: boolean): TemplateResult => html`
    <button
      class=${action}
      part="button ${action}"
      type="button"
      tabindex="0"
      aria-disabled=${!isEnabled}
      aria-expanded=${action === 'optimal' ? isLessonOpen : nothing}
      @click=${(event: MouseEvent) => on.act(action, event)}
    >
      ${t(action)}
    </button>
  `;

  return html`
    <div class="buttons">
      ${button('undo', undo(game) !== null)}
      ${
        modeOf(game.puzzle) === 'practice'
          ? [button('hint', isPlaying), button('optimal', true)]
          : button('check', isPlaying)
      }
      ${button('restart', !isWaiting)}
    </div>
  `;
}
