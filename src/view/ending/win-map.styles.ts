import { css } from 'lit';

export const winMapStyles = css`
  .map {
    position: absolute;
    inset: -2px;
    border-radius: var(--flood-it-radius, calc(var(--pitch) * 0.2));
    outline: 2px solid var(--accent);
    outline-offset: max(-9px, var(--pitch) * -0.12);
    background: repeating-radial-gradient(circle at 0 0, #0000 0 13%, #ffffff0d 0 26%), var(--deep);
  }

  .plot {
    position: absolute;
    inset: calc(var(--pitch) * 0.2 * var(--rows) / var(--span))
      calc(var(--pitch) * 0.2 * var(--columns) / var(--span));
  }

  .plot > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .river {
    --width: calc(var(--pitch) * 0.18);
    position: absolute;
    top: calc(100% * var(--y) / var(--rows) - var(--width) / 2);
    left: calc(100% * var(--x) / var(--columns) - var(--width) / 2);
    width: var(--width);
    height: var(--width);
    background: var(--fill);
    box-shadow: 0 0 0 1px #ffffff26;
  }

  .river.across {
    width: calc(100% / var(--columns));
  }

  .river.down {
    height: calc(100% / var(--rows));
  }

  .sparks {
    fill: var(--accent);
  }

  .disc {
    --size: calc(var(--pitch) * (1 - 0.4 / var(--span)) * 0.7);
    position: absolute;
    top: calc(100% * var(--y) / var(--rows) - var(--size) / 2);
    left: calc(100% * var(--x) / var(--columns) - var(--size) / 2);
    display: grid;
    place-content: center;
    justify-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--fill);
    box-shadow: 0 0 0 1px #ffffff59;
    color: var(--ink);
    font-size: calc(var(--size) * 0.46);
    line-height: 0.95;
  }

  .disc .icon {
    width: 0.95em;
    height: 0.95em;
  }

  .disc small {
    --height: 1em;
    font-size: 0.52em;
    font-weight: 700;
  }

  .last {
    outline: calc(var(--size) * 0.05) solid var(--accent);
    outline-offset: calc(var(--size) * 0.05);
  }
`;
