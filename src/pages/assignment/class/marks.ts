import { html, type TemplateResult } from 'lit';
import { isPlayed } from '../attempt.js';
import type { Results } from '../progress.js';

/** A tile for each puzzle: won, tried or neither. The text beside it says how many are won. */
export function marks(results: Results): TemplateResult {
  const tiles = results.map((result, index) => {
    const kind = result?.isWon ? 'won' : result && isPlayed(result.attempt) ? 'tried' : '';
    return html`<i class=${kind}>${index + 1}</i>`;
  });
  return html`<div class="marks" aria-hidden="true">${tiles}</div>`;
}
