import { html, svg, type TemplateResult } from 'lit';
import { paletteOf, type Board } from '../../engine/rules/board.js';

// The pictures on an ending's card.

const SCALLOPS = 12;

export function medal(): TemplateResult {
  const rim = Array.from({ length: SCALLOPS + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / SCALLOPS;
    return `${(24 * Math.sin(angle)).toFixed(1)} ${(-24 * Math.cos(angle)).toFixed(1)}`;
  });
  return html`
    <svg class="emblem medal" aria-hidden="true" viewBox="-30 -30 60 60">
      <circle r="38" />
      <path class="rosette" d="M${rim.join('A7.5 7.5 0 0 1 ')}" />
      <path class="tick" d="m-11 1 8 8 14-17" />
    </svg>
  `;
}

export function deadlockFace(): TemplateResult {
  return html`
    <svg class="emblem face-down own-colors" aria-hidden="true" viewBox="-30 -30 60 60">
      <rect x="-27" y="-27" width="54" height="54" rx="12" />
      <path d="m-16-14 10 10m0-10-10 10M6-14 16-4m0-10L6-4M-13 14q13-11 26 0" />
    </svg>
  `;
}

/** Each piece's place, side and turn. */
const CONFETTI = [
  [54, 14, 10, 24],
  [86, 12, 14, -14],
  [72, 36, 8, 42],
  [92, 46, 9, 12],
  [44, 36, 6, 20],
  [24, 10, 7, -28],
];

/** The card has this color unless the page has an accent, so a piece of it would not show. */
const CARD_COLOR = 2;

/** In the board's own colors. */
export function confetti(board: Board): TemplateResult[] {
  const colors = paletteOf(board).filter((color) => color !== CARD_COLOR);
  const pieces = CONFETTI.map(
    ([x, y, side, turn], index) => svg`
      <rect data-color=${colors[index % colors.length]} width=${side} height=${side} rx="2"
        transform="translate(${x - side / 2} ${y - side / 2}) rotate(${turn})" />
    `,
  );
  return ['end', 'start'].map(
    (side) =>
      html`<svg class="confetti ${side}" aria-hidden="true" viewBox="0 0 104 60">${pieces}</svg>`,
  );
}
