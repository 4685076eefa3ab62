import { html, svg, type TemplateResult } from 'lit';
import { KEY_ZONES } from '../key-zone.js';
import { heading, paragraph } from '../paragraph.js';
import type { Translator } from '../text/translator.js';

// The plot's edges, in a drawing that is 280 by 160.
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
  const listed = (values: readonly number[]): string =>
    values.map((value, move) => t('labelled', { name: move, value })).join('; ');

  return html`
    <figure class="section">
      ${heading(spec.title)}
      <svg class="chart" viewBox="0 0 280 160" role="img" aria-label=${spec.title}>
        <path class="axis" d="M${LEFT} ${TOP}V${BASELINE}H${RIGHT}" />
        ${[0, spec.yMax].map((value) => label(LEFT - 5, y(value) + 4, t.number(value), 'end'))}
        ${spec.xTicks.map((value) => label(x(value), BASELINE + 14, t.number(value)))}
        ${label((LEFT + RIGHT) / 2, BASELINE + 28, t('moves'))} ${spec.draw({ x, y })}
      </svg>
      ${spec.legend} ${paragraph(spec.caption)}
      <details>
        <summary tabindex="0" data-keys=${KEY_ZONES.button} .textContent=${t('numbers')}></summary>
        ${spec.data.map(([name, values]) => html`<p>${heading(name)} <span .textContent=${listed(values)}></span></p>`)}
      </details>
    </figure>
  `;
}

export function label(x: number, y: number, text: string, anchor = 'middle'): TemplateResult {
  return svg`<text x=${x} y=${y} text-anchor=${anchor} .textContent=${text} />`;
}

/** Whole numbers from 0 to `max`, few enough to stay apart. */
export function ticksTo(max: number): number[] {
  const step = Math.ceil(max / (max < 100 ? 12 : 6)) || 1;
  return Array.from({ length: Math.floor(max / step) + 1 }, (_, index) => index * step);
}
