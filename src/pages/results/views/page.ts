import { html, nothing, type TemplateResult } from 'lit';
import type { PuzzleSet } from '../../assignment/assignment.js';
import { countOnce } from '../../shared/count-once.js';
import { download } from '../../shared/download.js';
import { icon } from '../../shared/icons.js';
import { csvOf } from '../csv.js';
import type { Inbox } from '../inbox.js';
import { isFlagged, type Row } from '../rows.js';
import { FIRST_VIEW, type Look, type ViewState } from '../view-state.js';
import { firstSteps, pasteBox } from './paste-box.js';
import { replayPanel } from './replay.js';
import { key, table } from './table.js';

export interface Page {
  readonly set: PuzzleSet;
  readonly inbox: Inbox;
  /** All of them, in the order chosen. */
  readonly rows: readonly Row[];
  /** How many of them to draw. */
  readonly drawn: number;
  readonly view: ViewState;
  readonly look: Look;
}

export function resultsPage(page: Page): TemplateResult {
  const { set, inbox, rows, drawn, view, look } = page;
  const hasTable = rows.length > 0;
  const { notice, progress } = inbox;
  const box = pasteBox(inbox, () => look({ isAdding: false, chosen: null }));
  return html`
    ${banner(set.title, describeSet(set), hasTable ? actions(page) : nothing)}
    <div class="columns">
      <div>
        ${!hasTable || view.isAdding ? box : nothing}
        <div class="tally">
          <p id="tally" tabindex="-1" aria-live="polite">
            ${progress ? 'Replaying the wins…' : hasTable ? tally(inbox) : nothing}
            <span
              class=${notice?.isRefusal ? 'problem' : ''}
              .textContent=${notice?.text ?? ''}
            ></span>
          </p>
          ${progress ? html`<progress aria-label="Answers checked" max=${progress.total} value=${progress.done}></progress>` : hasTable ? key() : nothing}
        </div>
        ${hasTable ? table(set, inbox.rows, rows.slice(0, drawn), view, look) : nothing}
      </div>
      <div class="side">
        ${hasTable ? replayPanel(set, view, look) : firstSteps()}
        <p class="help proof">
          <b>For low stakes.</b> Each win is replayed here on that name’s board, which proves that
          its moves work. It does not prove who found them, or how. The moves tried and the strikes
          are the learner’s browser’s own count.
        </p>
      </div>
    </div>
  `;
}

/** For an address with no set in it. */
export function linkForm(cause: string, onLink: (link: string) => void): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onLink((event.target as HTMLFormElement).querySelector('input')!.value.trim());
  };
  return html`
    ${banner('Class', 'Check the answers that learners have sent you', nothing)}
    <form class="link-form" @submit=${submit}>
      <p class="problem" role="alert" .textContent=${cause}></p>
      <p>
        This page needs your set of puzzles. Press <b>Open results</b> in the builder, or paste the
        link that you gave the class.
      </p>
      <label>The class link <input autocomplete="off" /></label>
      <button class="primary">Open its results</button>
    </form>
  `;
}

function banner(title: string, about: string, buttons: unknown): TemplateResult {
  return html`
    <div class="banner">
      <h1><bdi>${title}</bdi> results</h1>
      <p>${about}</p>
      ${buttons}
    </div>
  `;
}

function describeSet({ puzzles: { length }, winsNeeded }: PuzzleSet): string {
  if (length === 1) return 'One puzzle';
  const needed =
    winsNeeded === length ? 'all are' : `${winsNeeded} ${winsNeeded === 1 ? 'is' : 'are'}`;
  return `${length} puzzles, done when ${needed} won`;
}

function actions({ set, inbox, rows, view, look }: Page): TemplateResult {
  const save = (): void => download(`${set.title} results.csv`, csvOf(set, rows), 'text/csv');
  const clear = (): void => {
    countOnce();
    if (!confirm('Clear all the answers from this page?')) return;
    inbox.clear();
    look(FIRST_VIEW);
  };
  return html`
    <div class="actions">
      <button aria-expanded=${view.isAdding} @click=${() => look({ isAdding: !view.isAdding })}>
        ${icon('plus')} Add answers
      </button>
      <button @click=${clear}>${icon('trash')} Clear</button>
      <button @click=${() => print()}>${icon('printer')} Print</button>
      <button class="primary" @click=${save}>${icon('download')} Download CSV</button>
    </div>
  `;
}

function tally({ count, rows }: Inbox): string {
  const flagged = rows.filter(isFlagged).length;
  const learners = rows.length - flagged;
  const counted = `${count - flagged} counted, from ${learners} ${learners === 1 ? 'learner' : 'learners'}.`;
  const rest = flagged ? ` ${flagged} ${flagged === 1 ? 'needs' : 'need'} a look.` : '';
  return `${count} ${count === 1 ? 'answer' : 'answers'}: ${counted}${rest}`;
}
