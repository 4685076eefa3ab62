import { html, render } from 'lit';
import '../../index.js';
import { onDroppedFile } from '../shared/dropped-file.js';
import { speaker } from '../shared/speaker.js';
import { keepInAddress } from './address-bar.js';
import type { Design } from './design.js';
import { Editor } from './editor.js';
import { toFragment } from './fragment.js';
import { lookFor, type Neighbor } from './outputs/neighbors.js';
import { messagesAt } from './views/fields.js';
import { openFile } from './views/open-dialog.js';
import { publish } from './views/publish.js';
import { settings } from './views/settings.js';
import { panelButtons, toolbar } from './views/toolbar.js';
import { workspace } from './views/workspace.js';
import { drawWorksheetOnPrint } from './worksheet/print.js';

const PAGE_TITLE = document.title;
const SPEAK_AFTER_MS = 500;
const LINKED_PAGES: Partial<Record<Design['destination'], Neighbor[]>> = {
  class: ['class', 'results'],
  site: ['embed'],
};

const main = document.querySelector('main')!;
const speak = speaker(document.getElementById('news')!, SPEAK_AFTER_MS);
let isDrawDue = false;
let shown: { notice: Editor['notice']; messages: string } = { notice: null, messages: '' };

const editor = new Editor(() => {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
  // A damaged address is left for the author to mend, until they change something.
  if (editor.notice?.place !== 'address-bar') keepInAddress(toFragment(editor.design));
});

function draw(): void {
  isDrawDue = false;
  const { design, view } = editor;
  const focused = document.activeElement;
  for (const page of LINKED_PAGES[design.destination] ?? []) lookFor(page, draw);
  // So that one bookmark can be told from another.
  document.title = [design.title.trim(), PAGE_TITLE].filter(Boolean).join(' · ');
  document.body.dataset.panel = view.panel ?? '';
  render(toolbar(editor), document.getElementById('toolbar')!);
  render(panelButtons(editor), document.getElementById('panel-buttons')!);
  render(
    html`${workspace(editor)}
      <div class="panel">${settings(editor)} ${publish(editor)}</div>`,
    main,
  );

  // A button may have removed itself, as Remove does from a set of two.
  const isFocusLost =
    focused?.getClientRects().length === 0 &&
    [focused, document.body].includes(document.activeElement!);
  if (isFocusLost)
    document
      .querySelector<HTMLElement>('.tabs [aria-pressed=true]')!
      .focus({ preventScroll: true });
  showNews();
}

function showNews(): void {
  const [{ notice }, messages] = [editor, messagesAt(editor)];
  // Not so a refused field: that happens on leaving it, when a scroll would lose the click.
  if (notice && notice !== shown.notice) {
    const line = document.querySelector(`.problem.${notice.place}`);
    line?.closest('details')?.setAttribute('open', '');
    line?.scrollIntoView({ block: 'nearest' });
  }
  if (notice !== shown.notice || messages !== shown.messages) speak(messages);
  shown = { notice, messages };
}

drawWorksheetOnPrint(editor);
onDroppedFile(([file]) => void openFile(editor, file));
addEventListener('hashchange', () => editor.open(location.hash));
editor.open(location.hash);
draw();
