import { html, render } from 'lit';
import '../../index.js';
import { keepInAddress } from './address-bar.js';
import { toFragment } from './design.js';
import { Editor } from './editor.js';
import { boardSection } from './views/board-section.js';
import { problem } from './views/fields.js';
import { previewSection } from './views/preview-section.js';
import { rulesSection } from './views/rules-section.js';
import { shareSection } from './views/share-section.js';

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
    <div>${problem(editor, 'address-bar')} ${boardSection(editor)} ${rulesSection(editor)}</div>
    <div>${previewSection(editor)} ${shareSection(editor)}</div>
  `;
  render(view, document.querySelector('main')!);
}

addEventListener('hashchange', () => editor.open(location.hash));
editor.open(location.hash);
draw();
