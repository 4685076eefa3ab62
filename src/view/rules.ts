import { html, type TemplateResult } from 'lit';
import { paletteOf } from '../engine/board.js';
import { bringIntoView } from './focus.js';
import { KEY_ZONES } from './key-zone.js';
import type { Model } from './model.js';
import { paragraph } from './paragraph.js';
import { sentences } from './text/sentences.js';

export function rules({ t, game: { puzzle } }: Model): TemplateResult {
  const isChallenge = puzzle.mode === 'challenge';
  const colors = paletteOf(puzzle.board).length;
  const digits = colors < 10 ? `1–${colors}` : '1–9, 0';
  const keyHelp = sentences(t('keys', { digits }), isChallenge && t('enterChecks'));

  return html`
    <details class="rules" part="rules" @toggle=${showIfOpen}>
      <summary tabindex="0" data-keys=${KEY_ZONES.button} .textContent=${t('rules')}></summary>
      ${paragraph(t('moveRule'))} ${paragraph(t(isChallenge ? 'checkRule' : 'practiceGoal'))}
      ${paragraph(keyHelp)}
    </details>
    <!-- The palette's description. A closed details element hides its own from screen readers. -->
    <span id="keys" hidden .textContent=${keyHelp}></span>
  `;
}

function showIfOpen({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  if (details.open) bringIntoView(details);
}
