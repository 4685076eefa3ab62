import { css } from './css.js';

export const boardStyles = css`
  .board {
    --tile: min(100cqw / var(--span), var(--largest-tile, 100cqw));
    position: relative;
    width: fit-content;
    margin: auto;
    direction: ltr;
    font-size: calc(var(--tile) * 0.27 + 6px);
    font-weight: 700;
    -webkit-user-select: none;
    user-select: none;
  }

  [role='row'] {
    display: flex;
  }

  .tile {
    display: grid;
    place-content: center;
    width: var(--tile);
    height: var(--tile);
    border: calc(var(--tile) * 0.035) solid #0000;
    border-radius: var(--flood-it-radius, 17%);
    background-clip: padding-box;
    /* Or the tile's own transition-delay would hold back every change, even of its size. */
    transition: none;
  }

  /* The region's tiles close their gaps, and read as one body of color. */
  .region {
    border-radius: 0;
    background-clip: border-box;
  }

  .board svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  .corner {
    fill: var(--flood-it-outline, currentColor);
  }

  .outline {
    stroke: var(--flood-it-outline, currentColor);
    stroke-width: clamp(2px, var(--tile) * 0.07, 4px);
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }

  @media (prefers-reduced-motion: no-preference) {
    .region {
      transition: background-color 90ms;
    }
  }

  /* The frame's em is one pixel for each tile of the longer side: this is "tiles under 14px". */
  @container (width < 14em) {
    .tile {
      border: 0;
      border-radius: 0;
    }

    .tile,
    .swatch i {
      background-image: var(--mark);
      background-position: center;
      background-size: 60% 60%;
      background-repeat: no-repeat;
    }

    .tile span {
      opacity: 0;
    }

    .swatch i {
      display: inline-block;
    }
  }
`;
