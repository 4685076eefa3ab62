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

let isDrawDue = false;

const editor = new Editor(() => {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
  // A damaged address is left for the author to mend, until they change something.
  if (editor.problem?.place !== 'address-bar') keepInAddress(toFragment(editor.design));
});

function draw(): void {
  isDrawDue = false;
  const view = html`
    ${problem(editor, 'address-bar')} ${puzzleList(editor)} ${editSection(editor)}
    ${publishSection(editor)}
  `;
  render(view, document.querySelector('main')!);
}

addEventListener('hashchange', () => editor.open(location.hash));
editor.open(location.hash);
draw();
void lookForEmbedPage().then(draw);
