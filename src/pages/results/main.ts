import { render } from 'lit';
import { PuzzleError } from '../../engine/puzzle-error.js';
import '../../index.js';
import type { PuzzleSet } from '../assignment/assignment.js';
import { formatSet, readSet } from '../assignment/set-address.js';
import { setOfPage } from '../assignment/set-of-page.js';
import { onDroppedFile } from '../shared/dropped-file.js';
import { Inbox } from './inbox.js';
import { sorted, type Row } from './rows.js';
import { FIRST_VIEW, type ViewState } from './view-state.js';
import { linkForm, resultsPage } from './views/page.js';

/** A long table is drawn over several frames, so that the page stays responsive. */
const ROWS_IN_A_FRAME = 15;

const main = document.querySelector('main')!;

function showResults(set: PuzzleSet): void {
  const inbox = new Inbox(set, askForDrawing);
  let view = FIRST_VIEW;
  let table = { from: inbox.rows, order: view.order, rows: [] as Row[], drawn: 0 };
  let isDrawDue = false;

  function askForDrawing(): void {
    if (!isDrawDue) requestAnimationFrame(() => draw());
    isDrawDue = true;
  }

  function draw(more = ROWS_IN_A_FRAME): void {
    isDrawDue = false;
    const { order } = view;
    if (table.from !== inbox.rows || table.order !== order) {
      table = { from: inbox.rows, order, rows: sorted(inbox.rows, order), drawn: 0 };
    }
    table.drawn = Math.min(table.rows.length, table.drawn + more);
    if (table.drawn < table.rows.length) askForDrawing();

    const focused = document.activeElement;
    render(resultsPage({ set, inbox, view, look, ...table }), main);
    if (focused && !focused.isConnected)
      (document.getElementById('answers') ?? document.getElementById('tally')!).focus();
  }

  function look(changes: Partial<ViewState>): void {
    view = { ...view, ...changes };
    draw();
    if (changes.isAdding) document.getElementById('answers')!.focus();
    if (changes.chosen) document.getElementById('replay-title')!.focus({ preventScroll: true });
  }

  /** The table may be scrolled away from the line that answers. */
  function showOutcome(): void {
    look({ chosen: null });
    document.getElementById('tally')!.scrollIntoView({ block: 'nearest' });
  }

  // A paste counts wherever the focus is.
  addEventListener('paste', (event) => {
    if (!event.defaultPrevented)
      void inbox.add(event.clipboardData!.getData('text/plain')).then(showOutcome);
  });
  onDroppedFile((files) => void inbox.addFiles(files).then(showOutcome));
  addEventListener('beforeprint', () => draw(Infinity));
  document.title = `${set.title} results`;
  inbox.reopen();
  draw();
}

function askForLink(error: unknown): void {
  if (!(error instanceof PuzzleError)) throw error;
  const isBareVisit = error.code === 'no-set' && !main.querySelector('form');
  render(linkForm(isBareVisit ? '' : error.message, openLink), main);
}

function openLink(link: string): void {
  try {
    location.hash = formatSet(readSet(link.slice(link.indexOf('#'))));
  } catch (error) {
    askForLink(error);
  }
}

try {
  showResults(setOfPage());
} catch (error) {
  askForLink(error);
}
