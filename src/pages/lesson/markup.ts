// The figures are made as text, since the build makes their still pictures with no DOM.
import { ENGLISH_LABELS } from '../../engine/rules/color-labels.js';

const { names, letters } = ENGLISH_LABELS;

export const nameOf = (color: number): string => names[color];
export const letterOf = (color: number): string => letters[color];

/** A page's first `toLocaleString` takes 20 ms. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export const spoken = (route: readonly number[]): string => route.map(nameOf).join(', ');

export function tile(color: number): string {
  return `<i class="tile color-${color}" role="img" aria-label="${nameOf(color)}">${letterOf(color)}</i>`;
}

export function tiles(route: readonly number[]): string {
  const drawn = route.map((color) => `<i class="tile color-${color}">${letterOf(color)}</i>`);
  return `<span class="tiles" role="img" aria-label="${spoken(route) || 'No moves'}">${drawn.join('')}</span>`;
}
