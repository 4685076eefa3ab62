import { html, nothing, type TemplateResult } from 'lit';
import { afterDrawing } from './after-drawing.js';
import { bringIntoView } from './focus.js';
import { KEY_ZONES } from './key-zone.js';

/**
 * What a button opens under the game: the lesson, or yesterday's solution. It is brought into view
 * as it opens, and never again, since by then the reader may be playing on.
 * @param content Null while it is being searched for.
 */
export function panel(
  title: string,
  content: TemplateResult | null,
  closer: unknown = nothing,
): TemplateResult {
  return html`
    <div
      class="lesson ${content ? '' : 'unready'}"
      id="opened"
      role="group"
      aria-label=${title}
      tabindex="-1"
      data-keys=${KEY_ZONES.lesson}
      ${afterDrawing([true], bringIntoView)}
    >
      <h2 .textContent=${title}></h2>
      ${closer} ${content}
    </div>
  `;
}
