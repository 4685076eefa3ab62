import { html, type TemplateResult } from 'lit';
import { SHAPES } from '../../../view/shapes.js';
import type { Look } from '../../../picture/tiles.js';

const CLIP_PATHS = SHAPES.map(
  (points) => `clip-path:polygon(${points.map(([x, y]) => `${x}% ${y}%`).join()})`,
);

export function paintStyle({ paints }: Look, color: number): string {
  const [fill, ink, lip] = paints[color];
  return `background-color:${fill};color:${ink};--lip:${lip}`;
}

export function symbolOf({ symbols, t }: Look, color: number): TemplateResult | string {
  return symbols === 'letters'
    ? t.letter(color)
    : html`<span class="shape" .style=${CLIP_PATHS[color]}></span>`;
}
