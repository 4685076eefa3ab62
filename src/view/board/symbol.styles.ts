import { css } from 'lit';

// No rule gives a patterned board's tiles a pseudo-element: even an unused one is slow to style.
export const symbolStyles = css`
  /* Shows a color's letter, one line high. Any text in it is pushed out of sight. */
  .symbol {
    height: var(--height);
    overflow: clip;
    line-height: var(--height);
    text-align: center;
    white-space: nowrap;
  }

  /* The second value keeps the letter from screen readers, in browsers that know it. */
  .symbol::before,
  .unpatterned .tile::after {
    content: attr(data-letter);
    content: attr(data-letter) / '';
    display: block;
  }

  .shapes .symbol::before,
  .as-shape::before {
    content: '';
    background: currentColor;
    clip-path: var(--shape);
    width: 1em;
    height: 1em;
    margin: calc(var(--height) / 2 - 0.5em) auto;
  }

  /* Lifts a symbol by the line that the tile's name takes, and centers it inside any border. */
  .unpatterned .tile::after {
    margin-top: calc(50% - 1.5 * var(--side));
    text-align: center;
    text-indent: 0;
  }

  /* Another display makes it a new box. The old one, made smaller, would count as a layout shift. */
  .unpatterned .wet::after {
    display: flow-root;
  }

  .shapes .unpatterned .tile::after {
    content: '';
    background: currentColor;
    clip-path: var(--shape);
    width: 42%;
    height: 42%;
    margin: calc(29% - var(--side)) 29% 0;
  }

  .shapes .unpatterned .wet::after {
    width: 26%;
    height: 26%;
    margin: calc(37% - var(--side)) 37% 0;
  }

  .pattern-letter,
  .pattern-shape {
    fill: var(--ink);
    font-size: 110px;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .water .pattern-letter {
    font-weight: 600;
  }

  .symbol-layer .pattern-letter {
    font-size: 130px;
  }

  .shapes .pattern-letter {
    display: none;
  }

  /* The measure's em is one pixel for each column: this is "tiles of 14px or more". */
  @container board (width >= 14em) {
    .letters .pattern-shape {
      display: none;
    }
  }

  @container board (width < 14em) {
    .pattern-letter {
      display: none;
    }

    .frame .unpatterned .tile::after {
      content: '';
      background: currentColor;
      clip-path: var(--shape);
      width: 54%;
      height: 54%;
      margin: calc(23% - var(--side)) 23% 0;
    }

    .frame .unpatterned .wet::after {
      width: 40%;
      height: 40%;
      margin: calc(30% - var(--side)) 30% 0;
    }
  }

  /* Chrome inverts an old box's letter when its automatic dark theme comes on. */
  @media (prefers-color-scheme: dark) {
    .symbol::before,
    .unpatterned .dry::after {
      display: flow-root;
    }

    .unpatterned .wet::after {
      display: block;
    }
  }
`;
