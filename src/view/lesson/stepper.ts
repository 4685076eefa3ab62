import { html, nothing, type TemplateResult } from 'lit';
import type { Gain } from '../../engine/analysis/sacrifices.js';
import { button, buttonRow } from '../controls/button.js';
import type { Lesson, Model } from '../model.js';
import { paragraph } from '../paragraph.js';
import { routeCaption, routeView, stepButtons } from '../figure/route.js';
import { GREEDY_ROUTES, routeLabel } from './routes.js';

/** The best route and a greedy one, which the reader steps through together. */
export function stepper(model: Model, lesson: Lesson): TemplateResult {
  const { t, on, game } = model;
  const { rival, step, hasStepped } = lesson;

  const choices = GREEDY_ROUTES.map((choice) =>
    button(
      `${t(choice)} (${t.number(lesson[choice].length)})`,
      () => on.perform({ type: 'compare', rival: choice }),
      { isPressed: choice === rival },
    ),
  );
  const { board } = game.puzzle;
  const routes = (['best', rival] as const).map((name) => ({
    name: routeLabel(model, name),
    moves: lesson[name],
  }));

  const captions = html`<p class="routes captions">
    ${routes.map((route) => routeCaption(t, board, route, step))}
  </p>`;

  // The two captions share one live region, so that a step is one spoken message.
  // They join it at the first step, or Chromium would speak them as the lesson opens.
  return html`
    <div class="section">
      <h3 .textContent=${t('stepper')}></h3>
      <div class="pair">
        ${stepButtons(t, on, step, lesson[rival].length)} ${buttonRow(choices)}
      </div>
      <div class="routes route-names" aria-hidden="true">
        ${routes.map(({ name, moves }) => html`<b .textContent="${name} (${t.number(moves.length)})"></b>`)}
      </div>
      <div class="routes">${routes.map((route) => routeView(t, board, route, step))}</div>
      <div aria-live="polite">${hasStepped ? captions : nothing}</div>
      ${hasStepped ? nothing : captions} ${sacrifices(model, lesson)}
    </div>
  `;
}

/** Where the best route goes against greedy play, with the one that has just been stepped to marked. */
function sacrifices({ t }: Model, { verdict, step }: Lesson): unknown {
  if (!verdict) return nothing;
  const { length } = verdict.sacrifices;
  const gain = ({ color, tiles }: Gain): string => `${t.color(color)} (+${t.number(tiles)})`;
  const lines = verdict.sacrifices.map(({ index, taken, passedUp }) => {
    const text = t('sacrifice', { count: index + 1, passedUp: gain(passedUp), taken: gain(taken) });
    return html`<p class=${index + 1 === step ? 'current' : ''} .textContent=${text}></p>`;
  });
  return [paragraph(length ? t('sacrifices', { count: length }) : t('noSacrifice')), lines];
}
