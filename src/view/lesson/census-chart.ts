import { svg, type TemplateResult } from 'lit';
import type { Lesson, Model } from '../model.js';
import { sentences } from '../text/sentences.js';
import { BASELINE, chart, label, ticksTo } from './chart.js';

/** The proof: how many boards each depth holds, and where the first flooded one is. */
export function censusChart({ t }: Model, { census }: Lesson): TemplateResult {
  const { boardsByDepth, firstFlood, isWhole } = census;
  const count = boardsByDepth.reduce((sum, boards) => sum + boards);
  const depth = boardsByDepth.length - 1;

  return chart(t, {
    title: t('censusChart'),
    caption: sentences(
      t(isWhole ? 'counted' : 'stopped', { count, depth }),
      firstFlood && t('proof', { depth: firstFlood.depth }),
      firstFlood && t('routeCount', { count: firstFlood.routes }),
    ),
    xRange: [-0.6, depth + (isWhole ? 0.5 : 1.5)],
    xTicks: ticksTo(depth),
    yMax: Math.max(...boardsByDepth),
    draw: ({ x, y }) => [
      boardsByDepth.map((boards, at) => {
        const top = Math.min(y(boards), BASELINE - 1);
        const outline = `M${x(at - 0.4)} ${BASELINE}V${top}H${x(at + 0.4)}V${BASELINE}`;
        return at === firstFlood?.depth
          ? svg`<path d=${outline} />${label(x(at), top - 4, '★')}`
          : svg`<path class="faint" d=${outline} />`;
      }),
      isWhole ? '' : label(x(depth + 1), BASELINE - 4, '?'),
    ],
    data: [[t('boards'), boardsByDepth]],
  });
}
