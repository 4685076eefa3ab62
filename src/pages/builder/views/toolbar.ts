import { html, type TemplateResult } from 'lit';
import { countOnce } from '../../shared/count-once.js';
import { makingOf, type Design, type Making } from '../design.js';
import type { Editor } from '../editor.js';
import { make } from '../edits.js';
import { actionButton } from './fields.js';
import { openDialog, showOpenDialog } from './open-dialog.js';

const MAKINGS: Record<Making, string> = {
  puzzle: 'Puzzle',
  set: 'Set',
  daily: 'Daily',
  figure: 'Figure',
};

const USUAL_DESTINATIONS: Partial<Record<Making, Design['destination']>> = {
  set: 'class',
  figure: 'site',
};

export function toolbar(editor: Editor): TemplateResult {
  // Buttons and not radios, since an arrow key on its way past Puzzle would cut a set down.
  const choices = Object.entries(MAKINGS).map(
    ([making, name]) =>
      html`<button
        aria-pressed=${making === makingOf(editor.design)}
        @click=${() => make(editor, making as Making)}
      >
        ${name}
      </button>`,
  );
  return html`
    <div class="making" role="group" aria-labelledby="make-a">
      <span id="make-a">Make a</span>
      <div class="segments">${choices}</div>
    </div>
    ${actionButton('Open', showOpenDialog, { icon: 'folder', look: 'quiet' })}
    ${actionButton('Undo', () => editor.undo(), { icon: 'undo', look: 'quiet', isDisabled: !editor.canUndo })}
    ${openDialog(editor)}
  `;
}

/** On a phone these lie at the foot of the window, and each raises its panel. */
export function panelButtons(editor: Editor): TemplateResult {
  return html`
    ${actionButton('Settings', () => showPanel(editor, 'settings'), { icon: 'sliders' })}
    <button
      id="publish"
      class=${editor.view.panel === 'publish' ? '' : 'primary'}
      @click=${() => showPanel(editor, 'publish')}
    >
      Publish
    </button>
  `;
}

export function showPanel(editor: Editor, panel: 'settings' | 'publish'): void {
  countOnce();
  const { design } = editor;
  const usual = USUAL_DESTINATIONS[makingOf(design)];
  if (panel === 'publish' && !design.destination && usual) editor.update({ destination: usual });
  editor.look({ panel });
  // The page is drawn in the next frame.
  requestAnimationFrame(() => document.getElementById(`${panel}-title`)!.focus());
}

export function closePanelButton(editor: Editor): TemplateResult {
  const close = (): void => {
    countOnce();
    editor.look({ panel: null });
  };
  return html`<span class="on-phone"
    >${actionButton('Close', close, { icon: 'cross', look: 'icon-only' })}</span
  >`;
}
