import { css } from 'lit';

export const paletteStyles = css`
  /* The longest name sets the size of all, so that none is cut off. */
  .palette {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
    padding: 2px;
    font-size: min(0.7em, 4.3cqw, (100cqw / var(--columns) - 9px) / var(--name-length) * 1.7);
    direction: ltr;
  }

  .swatch {
    position: relative;
    height: max(44px, 3.9em);
    padding: 0;
    border: 0;
  }

  .swatch > span {
    display: grid;
    align-content: center;
    height: 100%;
    border-radius: inherit;
  }

  .swatch b {
    font-size: max(1.65em, 18px);
  }

  /* The color's shape. It has no width until a board this wide would show it on its tiles. */
  .swatch i {
    display: inline-block;
    width: clamp(0px, (14px - 100cqw / var(--span)) * 999, 0.6em);
    height: 0.6em;
    background: var(--mark);
  }

  kbd,
  small {
    font: inherit;
  }

  kbd {
    position: absolute;
    top: 3px;
    left: 6px;
  }

  /* The cursor is always drawn, and grows bolder when the keys will act on it. */
  .swatch[tabindex='0'] {
    outline: 2px solid var(--line);
    outline-offset: 1.5px;
  }

  .swatch:focus {
    outline: 3px solid;
  }

  /* A color that cannot be played is hollow. */
  .swatch[aria-disabled='true'] > span {
    background: none;
    box-shadow: inset 0 0 0 3px var(--fill);
    color: inherit;
  }

  .swatch[aria-disabled='true'] > span > * {
    color-scheme: normal;
  }

  .hint {
    position: absolute;
    top: -7px;
    right: -4px;
    width: 22px;
    border-radius: 50%;
    outline: 2px solid;
    background: #fff;
    color: #10151c;
    line-height: 22px;
    font-size: 16px;
  }
`;
