import { COLOR_LETTERS } from '../../src/engine/rules/board.js';
import type { FloodItElement } from '../../src/index.js';

/** One thing done to a widget, and the line of script that does the same. */
export interface Step {
  readonly run: (game: FloodItElement) => void;
  readonly code: string;
}

const route = (colors: number[]): Step => ({
  run: (game) => colors.forEach((color) => game.play(color)),
  code: `for (const color of [${colors.join(', ')}]) game.play(color);`,
});

const call = (method: 'undo' | 'check' | 'restart'): Step => ({
  run: (game) => game[method](),
  code: `game.${method}();`,
});

/** For what has no method. A change of mode may have taken the button away. */
const click = (selector: string): Step => ({
  run: (game) => game.shadowRoot!.querySelector<HTMLElement>(selector)?.click(),
  code: `game.shadowRoot.querySelector('${selector}')?.click();`,
});

const WORDS = new Map([
  ['undo', call('undo')],
  ['check', call('check')],
  ['restart', call('restart')],
  ['restore', { run: (game) => game.restore(game.state), code: 'game.restore(game.state);' }],
  ['misclick', click('[part~=restart]')],
  ['hint', click('[part~=hint]')],
  ['optimal', click('[part~=optimal]')],
  ['share', click('[part~=share]')],
  ['yesterday', click('[aria-expanded]:not([part~=optimal])')],
  ['rules', click('[part~=rules] summary')],
]);

const colorOfSymbol = (symbol: string): number =>
  /\d/.test(symbol) ? Number(symbol) : COLOR_LETTERS.indexOf(symbol.toUpperCase());

/** Skips what it cannot read, such as a word that is half typed. */
export function parseSteps(text = ''): Step[] {
  return (text.toLowerCase().match(/\d+|[a-z]+/g) ?? []).flatMap((word) => {
    const colors = Array.from(word, colorOfSymbol);
    return colors.includes(-1) ? (WORDS.get(word) ?? []) : route(colors);
  });
}
