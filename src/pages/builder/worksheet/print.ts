import { html, render, type TemplateResult } from 'lit';
import { finish, finishInSlices } from '../../../engine/pausable.js';
import { isOneColor, type SolvedDesign } from '../design.js';
import type { Editor } from '../editor.js';
import { learnerIdFor } from './learner-field.js';
import { questionsFor } from './questions.js';
import { worksheet } from './sheet.js';

const REASONS = {
  oneColor: 'A board has only one color. Paint a second one',
  searching: 'The builder is still searching for a route. Wait until it has found one',
  refused: 'A field holds a value that the builder has refused. Mend it',
};

/** The latest press of the button. An earlier one that is still making boards prints nothing. */
let latestPress: object | undefined;

/** However printing starts, the sheet is drawn at that moment, from the design as it stands. */
export function drawWorksheetOnPrint(editor: Editor): void {
  addEventListener('beforeprint', () => draw(currentSheet(editor)));
}

/** Makes a learner's boards in slices first, since the browser's own Print cannot wait for them. */
export async function printWorksheet(design: SolvedDesign): Promise<void> {
  const press = (latestPress = {});
  const learnerId = learnerIdFor(design);
  const questions = await finishInSlices(questionsFor(design, learnerId), {});
  if (press !== latestPress) return;
  // While a script's print() runs, Chrome does not let Lit prepare a template for the first time.
  draw(worksheet(design, questions, learnerId));
  print();
}

function draw(sheet: TemplateResult): void {
  render(sheet, document.getElementById('worksheet')!);
}

function currentSheet(editor: Editor): TemplateResult {
  if (editor.design.puzzles.some(isOneColor)) return notReady(REASONS.oneColor);
  if (!editor.solved) return notReady(REASONS.searching);

  // A solved design is handed over at once, unless a field is refused.
  let sheet = notReady(REASONS.refused);
  editor.publish((design) => {
    const learnerId = learnerIdFor(design);
    sheet = worksheet(design, finish(questionsFor(design, learnerId)), learnerId);
  });
  return sheet;
}

function notReady(reason: string): TemplateResult {
  return html`
    <h1>The worksheet is not ready</h1>
    <p>${reason}, and print again.</p>
  `;
}
