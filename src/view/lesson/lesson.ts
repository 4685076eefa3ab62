import { html, type TemplateResult } from 'lit';
import { button, buttonRow } from '../button.js';
import { KEY_ZONES } from '../key-zones.js';
import type { Lesson, Model } from '../model.js';
import { describeSolution, sentences } from '../text/sentences.js';
import { censusChart } from './census-chart.js';
import { growthChart } from './growth-chart.js';
import { stepper } from './stepper.js';

export function lesson(model: Model): TemplateResult {
  const { t, solution, lesson } = model;
  const headline = solution
    ? sentences(
        describeSolution(t, solution),
        !solution.proven && t('noFewer', { count: solution.lowerBound }),
      )
    : t('searching');

  return html`
    <div class="lesson" data-keys=${KEY_ZONES.lesson}>
      <b>${headline}</b>
      ${
        lesson &&
        [review, stepper, growthChart, censusChart].map((section) => section(model, lesson))
      }
    </div>
  `;
}

function review({ t, on, game }: Model, { review }: Lesson): TemplateResult {
  if (review === null) return html`<p>${t('searching')}</p>`;
  if (typeof review === 'string') {
    return html`<p>${t(review === 'none' ? 'noLosing' : 'unjudged')}</p>`;
  }
  const count = review.index + 1;
  const color = t.color(game.history[review.index]);
  return html`
    <p>${t('losing', { count, color, better: t.color(review.better) })}</p>
    ${buttonRow(button(t('rewind', { count }), (event) => on.press('rewind', event)))}
  `;
}
