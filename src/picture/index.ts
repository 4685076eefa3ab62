import '../lang/de.js';
import '../lang/es.js';
import '../lang/fr.js';
import { draw, type Picture } from './picture.js';
import { sceneOf } from './scene.js';

/**
 * A puzzle or a figure as an SVG, with alt text. It needs no DOM.
 * @param attributes The element's attributes by name, and `lang`.
 * @throws A PuzzleError where the element would show one.
 */
export function pictureOf(attributes: Readonly<Record<string, string>> = {}): Picture {
  // HTML's names have no case, and a data file gives `size: 6` as a number.
  const texts = Object.entries(attributes).map(
    ([name, value]) => [name.toLowerCase(), String(value ?? '')] as const,
  );
  return draw(sceneOf(Object.fromEntries(texts)));
}
