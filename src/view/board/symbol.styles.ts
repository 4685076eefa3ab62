import { css } from 'lit';

export const symbolStyles = css`
  /* Shows a color's letter, one line high. Any text in it is pushed out of sight. */
  .symbol,
  .tile {
    overflow: clip;
    text-align: center;
    white-space: nowrap;
  }

  .tile:not([data-letter]) {
    text-align: left;
    text-indent: 100%;
  }

  .symbol {
    height: var(--height);
    line-height: var(--height);
  }

  /* The second value keeps the letter from screen readers, in browsers that know it. */
  .symbol::before,
  .tile[data-letter]::before {
    content: attr(data-letter);
    content: attr(data-letter) / '';
    display: block;
  }

  /* Another display makes it a new box. The old one, made smaller, would count as a layout shift. */
  .wet[data-letter]::before {
    display: flow-root;
  }

  /* And Chrome inverts an old box's letter when its automatic dark theme comes on. */
  @media (prefers-color-scheme: dark) {
    .symbol::before,
    .dry[data-letter]::before {
      display: flow-root;
    }

    .wet[data-letter]::before {
      display: block;
    }
  }

  .shapes .symbol::before,
  .as-shape::before {
    content: '';
    width: 1em;
    height: 1em;
    margin: calc(var(--height) / 2 - 0.5em) auto;
    background: currentColor;
    clip-path: var(--shape);
  }

  .shapes .tile[data-letter]::before {
    content: '';
    width: 42%;
    height: 42%;
    margin: 27% 29% 31%;
    background: currentColor;
    clip-path: var(--shape);
  }

  .shapes .wet[data-letter]::before {
    width: 26%;
    height: 26%;
    margin: 37%;
  }

  .pattern-letter,
  .pattern-shape {
    fill: var(--ink);
    font-size: 110px;
    font-weight: 600;
    text-anchor: middle;
  }

  .letters .pattern-shape,
  .shapes .pattern-letter {
    display: none;
  }

  /* The measure's em is one pixel for each column: this is "tiles under 14px". */
  @container board (width < 14em) {
    .frame .pattern-letter {
      display: none;
    }

    .frame .pattern-shape {
      display: inline;
    }

    .frame .tile[data-letter]::before {
      content: '';
      width: 54%;
      height: 54%;
      margin: 23%;
      background: currentColor;
      clip-path: var(--shape);
    }

    .frame .wet[data-letter]::before {
      width: 40%;
      height: 40%;
      margin: 30%;
    }
  }
`;
