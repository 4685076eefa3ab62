import type { SolvedDesign } from '../design.js';
import { guestAttributesOf } from './markup.js';

/** One for each puzzle. The only free text here is the colors' names, which colors.ts keeps from ending it. */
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
