import { html, nothing, svg, type TemplateResult } from 'lit';
import { replay } from '../../engine/rules/flood.js';
import type { GreedyName, Lesson, Model, LessonRoute } from '../model.js';
import { sentences } from '../text/sentences.js';
import { chart, ticksTo } from './chart.js';
import { routeLabel, ROUTES } from './routes.js';

interface Series {
  readonly kind: LessonRoute | 'you';
  readonly name: string;
  /** The region's size at the start and after each move. */
  readonly growth: readonly number[];
}

/** The tiles flooded after each move: the best route, the two greedy ones and the reader's. */
export function growthChart(model: Model, lesson: Lesson): TemplateResult {
  const { t, game, position } = model;
  const routes = ROUTES.map((route) => ({
    kind: route,
    name: routeLabel(model, route),
    growth: replay(game.puzzle.board, lesson[route]).growth,
  }));
  const [best, ...greedy] = routes;
  const series: Series[] = [...routes, { kind: 'you', name: t('you'), growth: position.growth }];
  const longest = Math.max(...series.map(({ growth }) => growth.length - 1));

  return chart(t, {
    title: t('growthChart'),
    caption: sentences(...greedy.map((route) => compare(model, lesson, route, best))),
    xRange: [0, longest],
    xTicks: ticksTo(longest),
    yMax: position.tiles.length,
    draw: ({ x, y }) =>
      series.map(({ kind, growth }) =>
        curve(
          kind,
          growth.map((size, move) => `${x(move)} ${y(size)}`),
        ),
      ),
    legend: html`<div class="legend" aria-hidden="true">${series.map(legendEntry)}</div>`,
    data: series.map(({ name, growth }) => [name, growth]),
  });
}

function curve(kind: string, points: readonly string[]): TemplateResult {
  const dots = svg`<path class="series you dots" d="M${points.join('h0M')}h0" />`;
  return svg`<path class="series ${kind}" d="M${points.join('L')}" />${kind === 'you' ? dots : nothing}`;
}

function legendEntry({ kind, name }: Series): TemplateResult {
  return html`<span
    ><svg viewBox="0 0 28 8">${curve(kind, ['4 4', '24 4'])}</svg><span .textContent=${name}></span
  ></span>`;
}

function compare(
  { t, solution }: Model,
  { verdict }: Lesson,
  { kind, name, growth }: Series,
  best: Series,
): string {
  const values = { name, best: t(solution?.proven ? 'theOptimum' : 'theBestKnown') };
  const extra = growth.length - best.growth.length;
  if (extra === 0) return t('greedyTies', values);

  const leads = best.growth.map((size, move) => growth[move] - size);
  const widestLead = Math.max(...leads);
  return sentences(
    t('greedyLoses', { ...values, count: extra }),
    verdict?.canWin[kind as GreedyName]
      ? t('tieBreak')
      : widestLead > 0 && t('greedyLeads', { count: leads.indexOf(widestLead) }),
  );
}
