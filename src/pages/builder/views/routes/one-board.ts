import { html, nothing, type TemplateResult } from 'lit';
import type { Design } from '../../design.js';

/** For a place that has no learner's ID to draw a board from. */
export function oneBoardCaution({ puzzles }: Design): TemplateResult | typeof nothing {
  const drawn = puzzles.flatMap(({ kind }, index) => (kind === 'drawn' ? String(index + 1) : []));
  if (drawn.length === 0) return nothing;
  const subject = drawn.length === 1 ? 'puzzle' : 'each of puzzles';
  return html`
    <p class="caution">
      Here ${subject} ${new Intl.ListFormat('en').format(drawn)} is one board for everyone: the
      sample that the builder shows. Only a class link, a course system or paper gives each learner
      a board of their own.
    </p>
  `;
}
