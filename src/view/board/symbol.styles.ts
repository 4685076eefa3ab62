import { css } from 'lit';

// A tile of a patterned board matches no rule for a symbol that it does not show, since that is most of
// the cost of styling it.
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

  /* A tile is square, so this lifts its symbol by the line that its name takes. */
  .unpatterned .tile::after {
    margin-top: -100%;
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
    margin: -73% 29% 0;
  }

  .shapes .unpatterned .wet::after {
    width: 26%;
    height: 26%;
    margin: -63% 37% 0;
  }

  .pattern-letter,
  .pattern-shape {
    fill: var(--ink);
    font-size: 110px;
    font-weight: 600;
    text-anchor: middle;
  }

  .shapes .pattern-letter {
    display: none;
  }

  /* The measure's em is one pixel for each column: this is "tiles of 14px or more". */
  @container board (width >= 14em) {
    .letters .patterned .dry::after {
      content: attr(data-letter);
      content: attr(data-letter) / '';
      display: block;
      margin-top: -100%;
      text-align: center;
      text-indent: 0;
    }

    .letters .water .pattern-shape,
    .letters .shape-layer path {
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
      margin: -77% 23% 0;
    }

    .frame .unpatterned .wet::after {
      width: 40%;
      height: 40%;
      margin: -70% 30% 0;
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

    @container board (width >= 14em) {
      .letters .patterned .dry::after {
        display: flow-root;
      }
    }
  }
`;
