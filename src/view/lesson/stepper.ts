import { html, type TemplateResult } from 'lit';
import { button, buttonRow } from '../button.js';
import type { Lesson, Model } from '../model.js';
import { heading } from '../paragraph.js';
import { routeView, stepButtons } from '../route.js';
import { GREEDY_ROUTES, routeLabel } from './routes.js';

/** The best route and a greedy one, which the reader steps through together. */
export function stepper(model: Model, lesson: Lesson): TemplateResult {
  const { t, on, game } = model;
  const { rival, step, lastStep } = lesson;

  const choices = GREEDY_ROUTES.map((choice) =>
    button(`${t(choice)} (${t.number(lesson[choice].length)})`, () => on.compareWith(choice), {
      isPressed: choice === rival,
    }),
  );
  const routes = (['best', rival] as const).map((name) =>
    routeView(t, game.puzzle.board, { name: routeLabel(model, name), moves: lesson[name] }, step),
  );

  return html`
    <div class="section" role="group" aria-label=${t('stepper')}>
      ${heading(t('stepper'))}
      <div class="pair">${buttonRow(choices)} ${stepButtons(t, step, lastStep, on.stepBy)}</div>
      <div class="routes">${routes}</div>
    </div>
  `;
}
