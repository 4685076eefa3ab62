import { html, type TemplateResult } from 'lit';
import { button, buttonRow } from '../controls/button.js';
import type { Lesson, Model } from '../model.js';
import { panel } from '../panel.js';
import { paragraph } from '../paragraph.js';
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

  return panel(headline, lesson && sections(model, lesson));
}

function sections(model: Model, lesson: Lesson): TemplateResult {
  return html`
    ${review(model, lesson)} ${stepper(model, lesson)}
    <div class="pair">${growthChart(model, lesson)} ${censusChart(model, lesson)}</div>
  `;
}

function review({ t, on, game, betterColor }: Model, { review }: Lesson): TemplateResult {
  if (betterColor !== null) {
    const values = { count: game.history.length + 1, better: t.color(betterColor) };
    return paragraph(t('tookBack', values));
  }
  if (review === null) return paragraph(t('searching'));
  if (typeof review === 'string') return paragraph(t(review === 'none' ? 'noLosing' : 'unjudged'));
  const count = review.index + 1;
  const color = t.color(game.history[review.index]);
  return html`
    <div class="pair">
      ${paragraph(t('losing', { count, color, better: t.color(review.better) }))}
      ${buttonRow(button(t('rewind', { count }), (event) => on.press('rewind', event)))}
    </div>
  `;
}
