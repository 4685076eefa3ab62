import { html, type TemplateResult } from 'lit';
import { board } from '../board.js';
import { button, buttonRow } from '../button.js';
import { chip } from '../history.js';
import type { Lesson, Model } from '../model.js';
import { describeMove } from '../text/sentences.js';
import { routeLabel, ROUTES } from './routes.js';

/** A second board, on which the reader walks through the three routes. */
export function stepper(model: Model, lesson: Lesson): TemplateResult {
  const { t, on } = model;
  const { route, moves } = lesson.step;

  const choices = ROUTES.map((choice) =>
    button(
      `${routeLabel(model, choice)} (${t.number(lesson[choice].length)})`,
      () => on.step({ route: choice, moves: 0 }),
      { isPressed: choice === route },
    ),
  );
  const stepButton = (label: string, to: number): TemplateResult =>
    button(label, () => on.step({ route, moves: to }), {
      isDisabled: to < 0 || to > lesson[route].length,
    });

  return html`
    <div class="section" role="group" aria-label=${t('stepper')}>
      <b>${t('stepper')}</b>
      ${buttonRow(choices)} ${board(t, lesson.position, routeLabel(model, route))}
      <ol role="list">
        ${lesson[route].map((color, index) => chip(t, color, index === moves - 1 ? 'marked' : ''))}
      </ol>
      ${buttonRow(stepButton(t('back'), moves - 1), stepButton(t('next'), moves + 1))}
      <p>${describeMove(t, lesson.position)}</p>
    </div>
  `;
}
