import { css } from 'lit';

export const paletteStyles = css`
  .palette {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 8px;
    padding: 2px;
    direction: ltr;
  }

  .swatch {
    position: relative;
    height: 52px;
    padding: 0;
    border: 0;
  }

  .swatch span {
    display: grid;
    align-content: center;
    height: 100%;
    border-radius: inherit;
  }

  .swatch b {
    font-size: 1.2em;
  }

  .swatch i {
    display: none;
    width: 0.8em;
    height: 0.8em;
  }

  .swatch small {
    overflow: hidden;
    font-size: 0.7em;
  }

  kbd {
    position: absolute;
    top: 1px;
    left: 4px;
    font: inherit;
    font-size: 0.7em;
  }

  /* The cursor is always drawn, and grows bolder when the keys will act on it. */
  .swatch[tabindex='0'] {
    outline: 2px solid var(--line);
    outline-offset: 2px;
  }

  .swatch:focus {
    outline: 3px solid;
  }

  /* A color that cannot be played is hollow. */
  .swatch[aria-disabled='true'] span {
    background: none;
    box-shadow: inset 0 0 0 3px var(--fill);
    color: inherit;
  }

  .swatch .hint {
    position: absolute;
    top: -7px;
    right: -4px;
    width: 22px;
    border-radius: 50%;
    outline: 2px solid;
    background: #fff;
    color: #10151c;
    line-height: 22px;
    font-size: 1em;
  }
`;
