import type { SolvedDesign } from '../design.js';
import { guestAttributesOf } from './markup.js';

/** One for each puzzle. No value here is the author's free text, so none needs escaping. */
export function shortcodes(design: SolvedDesign): string {
  return design.puzzles
    .map((puzzle) => {
      const words = Object.entries(guestAttributesOf(design, puzzle)).map(([name, value]) =>
        value ? `${name}="${value}"` : name,
      );
      return `[flood-it ${words.join(' ')}]`;
    })
    .join('\n\n');
}
