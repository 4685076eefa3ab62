import { css } from 'lit';

export const symbolStyles = css`
  /* Shows a color's letter in a box of some --height. Any text in it is pushed out of sight. */
  .symbol {
    height: var(--height);
    overflow: clip;
    line-height: var(--height);
    text-align: center;
    white-space: nowrap;
  }

  /* The second value keeps the letter from screen readers, in browsers that know it. */
  .symbol::before {
    content: attr(data-letter);
    content: attr(data-letter) / '';
    display: block;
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

  /* The measure's em is one pixel for each column: this is "tiles under 14px". */
  @container board (width < 14em) {
    .frame .tile::before {
      content: '';
      width: 60%;
      height: 60%;
      margin: 20%;
      background: currentColor;
      clip-path: var(--shape);
    }

    .frame .wet::before {
      width: 40%;
      height: 40%;
      margin: 30%;
    }
  }
`;
