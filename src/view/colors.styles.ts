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

const [[BLUE], , [GOLD]] = COLORS;

/**
 * A win takes the page's accent, or else one of its tile colors. `--glow` leads away from the ink, and so
 * only adds to its contrast. A browser that cannot work out an ink keeps the gold.
 */
const accent = `
  .frame {
    --accent: ${GOLD};
    --on-accent: #000;
    --glow: #fff;
    --deep: color-mix(in srgb, var(--flood-it-accent, var(--flood-it-color-0, ${BLUE})) 27%, #000);
  }
  @supports (color: ${readableOn('red')}) {
    .frame {
      --accent: var(--flood-it-accent, var(--flood-it-color-2, var(--flood-it-color-1, ${GOLD})));
      --on-accent: ${readableOn('var(--accent)')};
      --glow: ${readableOn('var(--on-accent)')};
    }
  }`;

/** White or black, whichever reads on the page's text color. A browser may not know. */
export const INK_ON_TEXT_COLOR = readableOn('currentColor');

export const colorStyles = rules.join('') + accent;
