import { css } from 'lit';

export const boardStyles = css`
  /* The font size is a measure for the container query below. No text has it. */
  .measure {
    container: board / inline-size;
    width: calc(100% * var(--columns) / var(--span));
    margin: auto;
    font-size: calc(var(--columns) * 1px);
  }

  .board {
    --tile: calc(100cqw / var(--columns));
    position: relative;
    direction: ltr;
    font-size: calc(var(--tile) * 0.27 + 6px);
    font-weight: 700;
    line-height: calc(var(--tile) * 0.93);
    -webkit-user-select: none;
    user-select: none;
  }

  [role='row'] {
    display: flex;
    height: var(--tile);
  }

  /* A tile is styled a thousand times, so it leaves the arithmetic to its row. */
  .tile {
    flex: 1;
    min-width: 0;
    border: 0.1em solid #0000;
    border-radius: var(--flood-it-radius, 17%);
    background-clip: padding-box;
  }

  /* The region's tiles close their gaps, and read as one body of color. */
  .region {
    border-radius: 0;
    background-clip: border-box;
    /* Covers the hairlines that a fractional zoom leaves between them. */
    box-shadow: 0 0 0 1px var(--fill);
  }

  .board svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--flood-it-outline, currentColor);
    pointer-events: none;
  }

  .outline {
    stroke: var(--flood-it-outline, currentColor);
    stroke-width: clamp(2px, var(--tile) * 0.07, 4px);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  .wave {
    fill: var(--fill);
    visibility: hidden;
  }

  @media (prefers-reduced-motion: no-preference) {
    .wave {
      animation: wave 0.25s linear;
    }
  }

  @keyframes wave {
    from {
      visibility: visible;
      clip-path: polygon(-100% 100%, 100% -100%, 100% 100%);
    }

    to {
      clip-path: polygon(100% 100%, 100% 100%, 100% 100%);
    }
  }

  /* The measure's em is one pixel for each column: this is "tiles under 14px". */
  @container board (width < 14em) {
    .tile {
      background-image: var(--mark);
      border-radius: 0;
      background-position: center;
      background-size: 60% 60%;
      background-repeat: no-repeat;
    }

    .board {
      font-size: 0;
    }
  }
`;
