import { css } from 'lit';

export const boardStyles = css`
  .square {
    aspect-ratio: var(--span) / var(--rows);
  }

  .squared {
    display: none;
  }

  /* A path cannot take a radius from the styles, so it has only these two forms. */
  @container style(--flood-it-radius: 0) or style(--flood-it-radius: 0px) {
    .rounded {
      display: none;
    }

    .squared {
      display: inline;
    }
  }

  /* The font size is a measure for a container query in symbol.styles.ts. No text has it. */
  .measure {
    container: board / inline-size;
    width: calc(100% * (var(--columns) - 2 * var(--inset)) / (var(--span) - 2 * var(--inset)));
    margin: auto;
    font-size: calc(var(--columns) * 1px);
  }

  /* The pitch is the distance from one tile to the next. */
  .board {
    --pitch: calc(100cqw / (var(--columns) - 2 * var(--inset)));
    position: relative;
    direction: ltr;
    font-size: calc(var(--pitch) * 0.27 + 5.5px);
    font-weight: 800;
    -webkit-user-select: none;
    user-select: none;
  }

  .rows {
    --side: calc(var(--pitch) * (1 - 2 * var(--inset)));
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: calc(var(--pitch) * 2 * var(--inset));
    /* The tiles' names go right off the board, since a clip on each tile would be slow to paint. */
    overflow: clip;
    text-align: left;
    text-indent: 9999px;
    white-space: nowrap;
    /* Room for a ring round a tile at the edge. */
    margin: -4px;
    padding: 4px;
    line-height: var(--side);
  }

  /* On paper, only a height of its own keeps a row from growing to show its tiles' names. */
  .row {
    display: flex;
    gap: inherit;
    height: var(--side);
  }

  /* A tile is styled a thousand times, so it leaves the arithmetic to its rows. */
  .tile {
    flex: 1;
    min-width: 0;
    color: var(--ink);
  }

  .dry {
    border-radius: var(--flood-it-radius, 19%);
    background-color: var(--fill);
  }

  .with-lips .dry {
    box-shadow: inset 0 -0.15em var(--lip);
  }

  .wet {
    font-size: max(0.68em, 9px);
    font-weight: 600;
  }

  /* White between two dark lines shows on every color. */
  .board .tile.pointed-at,
  .board .disc.pointed-at {
    --line-width: max(1px, var(--pitch) * 0.035);
    border-radius: 50%;
    box-shadow:
      0 0 0 var(--line-width) var(--night),
      inset 0 0 0 calc(var(--line-width) * 2) #fff,
      inset 0 0 0 calc(var(--line-width) * 3) var(--night);
    forced-color-adjust: none;
    color-scheme: only light;
  }

  .board > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .symbol-layer,
  .finder {
    pointer-events: none;
  }

  .finder path {
    display: none;
    fill: none;
    stroke: var(--night);
    stroke-width: 7px;
    vector-effect: non-scaling-stroke;
  }

  .finder path + path {
    stroke: #fff;
    stroke-width: 2px;
  }

  /* Tiles under 20px, by the measure that symbol.styles.ts explains. */
  @container board (width < 20em) {
    .finder path {
      display: inline;
    }

    /* Rings inside so small a tile would hide its color. */
    .board .rows .tile.pointed-at {
      box-shadow:
        0 0 0 1px #fff,
        0 0 0 3px var(--night);
      position: relative;
    }
  }

  .surface {
    fill: var(--fill);
  }

  /* Ripples lead away from the ink, so that they only add to a letter's contrast. */
  .ripple {
    stop-color: transparent;
    stop-opacity: 0.08;
  }

  @supports (color: rgb(from red r g b)) {
    .ripple {
      stop-color: rgb(
        from var(--ink) calc(255 - r) calc(255 - g) calc(255 - b) / calc(1 - r / 400)
      );
      stop-opacity: 0.24;
    }
  }

  .source {
    fill: none;
    stroke: var(--flood-it-outline, var(--ink));
    stroke-width: 0.04;
  }

  .outline {
    stroke: var(--flood-it-outline, currentColor);
    stroke-width: clamp(1.5px, var(--pitch) * 0.03 + 1px, 4px);
    vector-effect: non-scaling-stroke;
  }

  .wave {
    fill: var(--fill);
    visibility: hidden;
  }

  .empty-frame {
    aspect-ratio: var(--columns) / var(--rows);
    border: 2px dashed var(--line);
    border-radius: var(--flood-it-radius, 12px);
  }

  .waiting .board {
    filter: grayscale(0.9);
  }

  .deadlocked .water,
  .deadlocked .water pattern,
  .deadlocked .wet {
    --fill: #535353;
    --ink: #fff;
  }
`;
