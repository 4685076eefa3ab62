import { html, type TemplateResult } from 'lit';
import { afterDrawing } from '../after-drawing.js';
import { button, buttonRow } from '../button.js';
import { bringIntoView } from '../focus.js';
import { KEY_ZONES } from '../key-zone.js';
import type { Lesson, Model } from '../model.js';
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

  // It is brought into view as it opens, and never again: by then the reader may be playing on.
  return html`
    <div
      class="lesson ${lesson ? '' : 'unready'}"
      id="opened"
      role="group"
      aria-label=${headline}
      tabindex="-1"
      data-keys=${KEY_ZONES.lesson}
      ${afterDrawing([true], bringIntoView)}
    >
      <h2 .textContent=${headline}></h2>
      ${lesson && sections(model, lesson)}
    </div>
  `;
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
    return paragraph(t(t.choose('tookBack', 'noLosing'), values));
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
