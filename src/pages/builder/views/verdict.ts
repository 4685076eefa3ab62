import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { sentences } from '../../../view/text/sentences.js';
import { isOneColor } from '../design.js';
import type { Editor } from '../editor.js';
import { isFromLongSearch } from '../kept-measure.js';
import { describeDifficulty, describeMeasure, type Measure } from '../measure.js';
import { longSearchOutcome } from './long-search-news.js';

const LEADS = { fixed: '', daily: 'Today: ', drawn: 'A sample: ' };
const OF_WHAT = { fixed: '', daily: ' today', drawn: ' of this sample' };
const OFFER = 'A longer search may beat it, or prove it the shortest.';
const UNDER_WAY = 'Searching on. You can publish meanwhile.';

/** What is known of the board, and the way to find out more. */
export function verdict(editor: Editor): TemplateResult {
  const open = openQuestion(editor);
  const isHard = open !== null || isFromLongSearch(editor.puzzle.keptMeasure);
  return html`
    <div
      class="verdict-card ${isHard ? 'of-hard-board' : ''}"
      role="group"
      aria-label="Shortest route"
      tabindex="-1"
    >
      <p class="verdict spoken" role="status">${verdictText(editor)}</p>
      ${atAGlance(editor)} ${open ? searchControls(editor, open) : nothing}
    </div>
  `;
}

/** The verdict for the eye. A screen reader gets it as sentences. */
function atAGlance(editor: Editor): TemplateResult {
  const { puzzle } = editor;
  const measure = !isOneColor(puzzle) && editor.measureOf(puzzle);
  if (!measure) return html`<p class="glance" aria-hidden="true">${verdictText(editor)}</p>`;
  const { moves, proven, lowerBound, difficulty } = measure;
  const detail = sentences(
    !proven && `None has fewer than ${lowerBound}.`,
    sequel(editor) || (difficulty && describeDifficulty(difficulty)),
  );
  return html`
    <p class="glance" aria-hidden="true">
      <strong>${moves.length}</strong>
      <span>
        <b>${proven ? 'Optimum' : 'Shortest found'}${OF_WHAT[puzzle.kind]}</b>
        ${proven ? html`<i class="badge">✓ Proven</i>` : nothing}
        <small>${detail}</small>
      </span>
    </p>
  `;
}

/** The puzzle's measure, if a longer search could add to it. */
function openQuestion(editor: Editor): Measure | null {
  const { puzzle } = editor;
  const measure = editor.measureOf(puzzle);
  const maySearch = puzzle.kind === 'fixed' && !isFromLongSearch(puzzle.keptMeasure);
  return maySearch && measure && !measure.proven ? measure : null;
}

function verdictText(editor: Editor): string {
  const { puzzle } = editor;
  if (isOneColor(puzzle))
    return 'The board has one color, so it is already flooded. Paint another.';
  const measure = editor.measureOf(puzzle);
  if (!measure) return 'Searching for the shortest route…';
  return `${LEADS[puzzle.kind]}${describeMeasure(measure)} ${sequel(editor)}`.trim();
}

function sequel(editor: Editor): string {
  const { puzzle, design, longSearches } = editor;
  if (!openQuestion(editor)) return longSearchOutcome(puzzle, design.mode);
  return longSearches.progressOf(puzzle) === null ? OFFER : UNDER_WAY;
}

/** One button starts and stops the search, so the focus stays on it. */
function searchControls({ puzzle, longSearches }: Editor, first: Measure): TemplateResult {
  const progress = longSearches.progressOf(puzzle);
  const onClick = ({ detail: clicks }: MouseEvent): void => {
    // A double click would stop what it had just started.
    if (clicks > 1) return;
    if (longSearches.progressOf(puzzle) === null) longSearches.start(puzzle, first);
    else longSearches.stop(puzzle);
  };
  return html`
    <button ${ref(keepFocusInCard)} @click=${onClick}>
      ${progress === null ? 'Search longer' : 'Stop searching'}
    </button>
    <progress
      aria-label="The longer search"
      ?hidden=${progress === null}
      value=${progress ?? 0}
    ></progress>
  `;
}

/** Lit calls this with nothing just before it removes the button. */
function keepFocusInCard(button?: Element): void {
  const card = document.activeElement?.closest<HTMLElement>('.verdict-card');
  if (!button) card?.focus({ preventScroll: true });
}
