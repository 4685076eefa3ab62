import { html, nothing, type TemplateResult } from 'lit/html.js';
import { replay } from '../../engine/flood.js';
import { board } from '../board.js';
import { chip } from '../history.js';
import type { Lesson, Model, Step } from '../model.js';
import { describeMove } from '../text/sentences.js';
import { routeLabel, ROUTES } from './routes.js';

/** A second board, on which the reader walks through the three routes. */
export function stepper(model: Model, lesson: Lesson): TemplateResult {
  const { t, on, game } = model;
  const { route, moves } = lesson.step;
  const position = replay(game.puzzle.board, lesson[route].slice(0, moves));

  const button = (label: string, to: Step, isPressed?: boolean): TemplateResult => html`
    <button
      part="button"
      type="button"
      tabindex="0"
      aria-pressed=${isPressed ?? nothing}
      aria-disabled=${to.moves < 0 || to.moves > lesson[to.route].length}
      @click=${() => on.step(to)}
    >
      ${label}
    </button>
  `;

  return html`
    <div class="section stepper" role="group" aria-labelledby="routes">
      <b id="routes">${t('routes')}</b>
      <div class="buttons">
        ${ROUTES.map((name) =>
          button(
            `${routeLabel(model, name)} (${t.number(lesson[name].length)})`,
            { route: name, moves: 0 },
            name === route,
          ),
        )}
      </div>
      ${board(t, position, routeLabel(model, route))}
      <ol role="list">
        ${lesson[route].map((color, index) => chip(t, color, index === moves - 1 ? 'marked' : ''))}
      </ol>
      <div class="buttons">
        ${button(t('back'), { route, moves: moves - 1 })}
        ${button(t('next'), { route, moves: moves + 1 })}
      </div>
      <p>${describeMove(t, position)}</p>
    </div>
  `;
}
