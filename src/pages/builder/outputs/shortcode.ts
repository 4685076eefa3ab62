import type { SolvedDesign } from '../design.js';
import { attributesOf } from './markup.js';

/** One for each puzzle. No value here is the author's free text, so none needs escaping. */
export function shortcodes(design: SolvedDesign): string {
  const { lang, puzzles } = design;
  return puzzles
    .map((puzzle) => {
      // English is the builder's default, so it leaves the choice to the site.
      const attributes = { ...attributesOf(design, puzzle), ...(lang !== 'en' && { lang }) };
      const words = Object.entries(attributes).map(([name, value]) =>
        value ? `${name}="${value}"` : name,
      );
      return `[flood-it ${words.join(' ')}]`;
    })
    .join('\n\n');
}
