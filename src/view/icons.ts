import { html, type TemplateResult } from 'lit';

/** Strokes in a square of 20 by 20. */
const ICONS = {
  undo: 'M7 3 3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8',
  check: 'm3.5 10.5 4.5 4.5 8.5-10',
  restart: 'M16.5 11a6.6 6.6 0 1 1-1.7-5.5L17 7.5M17 3v4.5h-4.5',
  help: 'M10 2a8 8 0 1 0 .01 0M7.7 8a2.3 2.3 0 1 1 3.4 2c-.8.5-1.1.8-1.1 1.4M10 14.2v.1',
  hint: 'M7.5 14c0-2-2.5-3-2.5-6.5a5 5 0 0 1 10 0c0 3.5-2.5 4.5-2.5 6.5zM8 17.5h4',
  share: 'M10 12.5v-10M6.5 6 10 2.5 13.5 6M4 11v6h12v-6',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  forward: 'm7.5 4.5 5.5 5.5-5.5 5.5',
  backward: 'm12.5 4.5-5.5 5.5 5.5 5.5',
  calendar: 'M3 4.5h14V17H3zM7 2.5v3M13 2.5v3M11.5 8.5 8.5 11l3 2.5',
  cross: 'm5.5 5.5 9 9m0-9-9 9',
  drop: 'M10 2.5c3 4 5.5 6.5 5.5 9.5a5.5 5.5 0 0 1-11 0c0-3 2.5-5.5 5.5-9.5z',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}-icon" aria-hidden="true" viewBox="0 0 20 20">
    <path d=${ICONS[name]} />
  </svg>`;
}
