import { COLORS, MIDDLE_LUMINANCE } from './colors.js';
import { SHAPES } from './shapes.js';

/** 1 on a dark fill and 0 on a light one. */
const INK_CHANNEL = `clamp(0, (${MIDDLE_LUMINANCE} - 0.2126 * r - 0.7152 * g - 0.0722 * b) * 9999, 1)`;
const readableOn = (fill: string): string =>
  `color(from ${fill} srgb-linear ${INK_CHANNEL} ${INK_CHANNEL} ${INK_CHANNEL} / 1)`;

/**
 * Gives each element with a `data-color` its `--fill`, `--ink`, `--lip` and `--shape`.
 * `--themed-ink` is invalid unless the page has set the fill, and the default ink then applies.
 */
const rules = COLORS.map(([fill, ink, lip], id) => {
  const themedFill = `var(--flood-it-color-${id})`;
  const shape = SHAPES[id].map(([x, y]) => `${x}% ${y}%`).join();
  return `
    @supports (color: ${readableOn('red')}) {
      .frame { --themed-ink-${id}: ${readableOn(themedFill)}; }
    }
    [data-color='${id}'] {
      --fill: var(--flood-it-color-${id}, ${fill});
      --ink: var(--flood-it-ink-${id}, var(--themed-ink-${id}, ${ink}));
      --lip: ${lip};
      --shape: polygon(${shape});
    }`;
});

/** White or black, whichever reads on the page's text color. A browser may not know. */
export const INK_ON_TEXT_COLOR = readableOn('currentColor');

export const colorStyles = rules.join('');
