import { html, render } from 'lit';
import '../../index.js';
import { keepInAddress } from './address-bar.js';
import { Editor } from './editor.js';
import { toFragment } from './fragment.js';
import { lookForEmbedPage } from './outputs/link.js';
import { editSection } from './views/edit-section.js';
import { problem } from './views/fields.js';
import { publishSection } from './views/publish-section.js';
import { puzzleList } from './views/puzzle-list.js';
import { drawWorksheetOnPrint } from './worksheet/print.js';

const PAGE_TITLE = document.title;

let isDrawDue = false;
let shownNotice: Editor['notice'] = null;

const editor = new Editor(() => {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
  // A damaged address is left for the author to mend, until they change something.
  if (editor.notice?.place !== 'address-bar') keepInAddress(toFragment(editor.design));
});

function draw(): void {
  isDrawDue = false;
  const view = html`
    ${problem(editor, 'address-bar')} ${puzzleList(editor)} ${editSection(editor)}
    ${publishSection(editor)}
  `;
  // So that one bookmark can be told from another.
  document.title = [editor.design.title.trim(), PAGE_TITLE].filter(Boolean).join(' · ');
  render(view, document.querySelector('main')!);
  showNewNotice();
}

/** Not so a refused field: that happens on leaving it, when a scroll would lose the click. */
function showNewNotice(): void {
  const { notice } = editor;
  if (notice && notice !== shownNotice) {
    document.querySelector(`.problem.${notice.place}`)?.scrollIntoView({ block: 'nearest' });
  }
  shownNotice = notice;
}

drawWorksheetOnPrint(editor);
addEventListener('hashchange', () => editor.open(location.hash));
editor.open(location.hash);
draw();
void lookForEmbedPage().then(draw);
