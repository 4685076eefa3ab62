import { html, type TemplateResult } from 'lit';
import { icon } from '../icons.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Model } from '../model.js';
import { paragraph } from '../paragraph.js';
import { describeKeys, sentences } from '../text/sentences.js';

/** How to play. It opens over the controls, so that the page stays still and the corner in view. */
export function rules({ t, game: { puzzle } }: Model): TemplateResult {
  const basics = sentences(t('floodRule'), t('moveRule'));
  return html`
    <details class="rules" part="rules">
      <summary class="tool" tabindex="0" data-keys=${KEY_ZONES.button}>
        ${icon('help')}
        <span class="label" .textContent=${t('rules')}></span>
      </summary>
      <div
        class="sheet"
        role="group"
        aria-label=${t('rules')}
        aria-description=${basics}
        tabindex="0"
        data-keys=${KEY_ZONES.scroller}
      >
        <div class="title" aria-hidden="true">
          <b .textContent=${t('rules')}></b>${icon('cross')}
        </div>
        ${paragraph(basics)}
        ${paragraph(t(puzzle.mode === 'challenge' ? 'checkRule' : 'practiceGoal'))}
        <p class="keys" .textContent=${describeKeys(t, puzzle)}></p>
      </div>
    </details>
  `;
}
