import { html, type TemplateResult } from 'lit';

/** Strokes in a square of 20 by 20. */
const ICONS = {
  back: 'm12.5 4.5-5.5 5.5 5.5 5.5',
  forward: 'm7.5 4.5 5.5 5.5-5.5 5.5',
  down: 'm5 7.5 5 5 5-5',
  plus: 'M10 4v12M4 10h12',
  minus: 'M4 10h12',
  check: 'm4 10.5 4 4 8-9',
  cross: 'm5 5 10 10m0-10L5 15',
  undo: 'M7 3 3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8',
  again: 'M16.5 11a6.6 6.6 0 1 1-1.7-5.5L17 7.5M17 3v4.5h-4.5',
  copy: 'M7 7h10v10H7zM13 4V3H3v10h1',
  share: 'M10 12.5v-10M6.5 6 10 2.5 13.5 6M4 11v6h12v-6',
  download: 'M10 3v10M6 9l4 4 4-4M4 17h12',
  folder: 'M2.5 5h5l2 2h8v9h-15z',
  trash: 'M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5 6 17h8l1-11.5',
  pencil: 'm3.5 16.5 1-4 9-9 3 3-9 9zM11.5 5.5l3 3',
  eye: 'M2 10q8-10 16 0-8 10-16 0M10 8a2 2 0 1 0 .01 0',
  drop: 'M10 2.5q5.5 6 5.5 9.5a5.5 5.5 0 0 1-11 0q0-3.5 5.5-9.5',
  ring: 'M10 3a7 7 0 1 0 .01 0M10 7a3 3 0 1 0 .01 0',
  play: 'M6 4v12l10-6z',
  sliders: 'M3 6h14M3 14h14M7 4v4M13 12v4',
  lock: 'M4.5 9h11v8h-11zM7 9V6a3 3 0 0 1 6 0v3',
  warning: 'M10 3 18 17H2zM10 8.5v3.5M10 14.4v.1',
  link: 'M8 12l4-4M9 5.5l1.3-1.3a3.9 3.9 0 0 1 5.5 5.5L14.5 11M11 14.5l-1.3 1.3a3.9 3.9 0 0 1-5.5-5.5L5.5 9',
  cap: 'm2 8 8-4 8 4-8 4zM5.5 10v4q4.5 3.5 9 0v-4',
  post: 'M4 3.5h12v13H4zM7 7.5h6M7 11h4',
  code: 'm7 6-4 4 4 4m6-8 4 4-4 4',
  printer: 'M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg
    class="icon"
    aria-hidden="true"
    viewBox="0 0 20 20"
    width="18"
    height="18"
    fill="none"
    stroke="currentColor"
    stroke-width="1.8"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d=${ICONS[name]} />
  </svg>`;
}
