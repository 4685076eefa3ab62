import { html, svg, type TemplateResult } from 'lit';
import { KEY_ZONES } from '../key-zone.js';
import { paragraph } from '../paragraph.js';
import type { Translator } from '../text/translator.js';

// The plot's edges, in a drawing that is 280 by 166.
const LEFT = 44;
const RIGHT = 266;
const TOP = 16;
export const BASELINE = 128;

/** Places a value in the drawing. */
export interface Scales {
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

export interface Chart {
  readonly title: string;
  readonly caption: string;
  /** The range of the horizontal axis, and the moves to number on it. */
  readonly xRange: readonly [number, number];
  readonly xTicks: readonly number[];
  readonly yMax: number;
  readonly draw: (scales: Scales) => unknown;
  readonly legend?: TemplateResult;
  /** The text equivalent: each series' name and its values from move 0 on. */
  readonly data: readonly (readonly [string, readonly number[]])[];
}

export function chart(t: Translator, spec: Chart): TemplateResult {
  const [from, to] = spec.xRange;
  const x = (value: number): number => LEFT + ((value - from) / (to - from)) * (RIGHT - LEFT);
  const y = (value: number): number => BASELINE - (value / spec.yMax) * (BASELINE - TOP);
  const yTicks = ticksTo(spec.yMax, 5);
  const grid = yTicks.map((value) => `M${LEFT} ${y(value)}H${RIGHT}`).join('');
  const marks = spec.xTicks.map((value) => `M${x(value)} ${BASELINE}v4`).join('');

  return html`
    <figure class="section">
      <h3 .textContent=${spec.title}></h3>
      <svg class="chart" viewBox="0 0 280 166" role="img" aria-label=${spec.title}>
        <g aria-hidden="true">
          <path class="grid" d=${grid} />
          <path class="axis" d="M${LEFT} ${TOP}V${BASELINE}H${RIGHT}${marks}" />
          ${yTicks.map((value) => label(LEFT - 5, y(value) + 4, t.number(value), 'end'))}
          ${spec.xTicks.map((value) => label(x(value), BASELINE + 17, t.number(value)))}
          ${label((LEFT + RIGHT) / 2, BASELINE + 33, t('moves'))} ${spec.draw({ x, y })}
        </g>
      </svg>
      ${spec.legend} ${paragraph(spec.caption)}
      <details>
        <summary tabindex="0" data-keys=${KEY_ZONES.button} .textContent=${t('numbers')}></summary>
        ${table(t, spec)}
      </details>
    </figure>
  `;
}

/** A row for each move, and a column for each series. */
function table(t: Translator, { title, data }: Chart): TemplateResult {
  const length = Math.max(...data.map(([, values]) => values.length));
  const cell = (value?: number): TemplateResult =>
    html`<td .textContent=${value === undefined ? '' : t.number(value)}></td>`;
  const rows = Array.from(
    { length },
    (_, move) => html`
      <tr>
        <th scope="row" .textContent=${t.number(move)}></th>
        ${data.map(([, values]) => cell(values[move]))}
      </tr>
    `,
  );
  const names = [t('moves'), ...data.map(([name]) => name)];
  return html`
    <table aria-label=${title}>
      <thead>
        <tr>
          ${names.map((name) => html`<th scope="col" .textContent=${name}></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  `;
}

export function label(x: number, y: number, text: string, anchor = 'middle'): TemplateResult {
  return svg`<text x=${x} y=${y} text-anchor=${anchor} .textContent=${text} />`;
}

/** Round numbers from 0 to `max`, in steps of 1, 2 or 5 times a power of ten. */
export function ticksTo(max: number, mostSteps = max < 100 ? 12 : 6): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, max / mostSteps)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((step) => max / step <= mostSteps)!;
  return Array.from({ length: Math.floor(max / step) + 1 }, (_, index) => index * step);
}
