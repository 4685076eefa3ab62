import { html, render } from 'lit/html.js';
import '../../index.js';
import '../../lang/de.js';
import '../../lang/es.js';
import '../../lang/fr.js';
import { toFragment } from './design.js';
import { Editor } from './editor.js';
import { boardSection } from './views/board-section.js';
import { problem } from './views/fields.js';
import { previewSection } from './views/preview-section.js';
import { rulesSection } from './views/rules-section.js';
import { shareSection } from './views/share-section.js';

/** Browsers ignore a page that changes its address more than a few times a second. */
const ADDRESS_INTERVAL_MS = 350;

let isDrawDue = false;
let addressTimer: number | undefined;

const editor = new Editor(() => {
  if (!isDrawDue) requestAnimationFrame(draw);
  isDrawDue = true;
  if (addressTimer === undefined) saveDesign();
});

function draw(): void {
  isDrawDue = false;
  const view = html`
    <div>${problem(editor, 'address-bar')} ${boardSection(editor)} ${rulesSection(editor)}</div>
    <div>${previewSection(editor)} ${shareSection(editor)}</div>
  `;
  render(view, document.querySelector('main')!);
}

/** Writes the design into the address, and then waits before it does so again. */
function saveDesign(): void {
  const fragment = toFragment(editor.design);
  addressTimer = undefined;
  // A damaged address is left for the author to mend, until they change something.
  if (fragment === location.hash || editor.problem?.place === 'address-bar') return;
  history.replaceState(null, '', fragment);
  addressTimer = setTimeout(saveDesign, ADDRESS_INTERVAL_MS);
}

addEventListener('beforeunload', saveDesign);
addEventListener('hashchange', () => editor.open(location.hash));
editor.open(location.hash);
draw();
