import { css } from 'lit';

export const paletteStyles = css`
  /* The font size is a measure for the container query below: the width that whole rows need. */
  .palette {
    --columns: var(--colors);
    --rows: 1;
    --gap: 6px;
    --beside-name: 38px;
    container: palette / inline-size;
    position: relative;
    z-index: 1;
    height: var(--palette);
    font-size: calc(
      var(--columns) * (var(--beside-name) + var(--gap) + var(--name-length) * 7.5px)
    );
    direction: ltr;
  }

  .many-colors .palette {
    --columns: var(--half);
    --rows: 2;
  }

  /* The longest name sets the size of all, so that none is cut off. */
  .swatches {
    --room: calc((100cqw + var(--gap)) / var(--columns) - var(--gap));
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: max(var(--gap), 0.36em);
    height: 100%;
    border-radius: var(--flood-it-radius, 3em);
    font-size: min(
      max(17px, var(--room) * 0.115),
      (var(--room) - var(--beside-name)) / var(--name-length) * 1.75
    );
  }

  .swatch {
    position: relative;
    align-items: stretch;
    border-radius: inherit;
  }

  /* In two rows, an odd color out fills the gap. */
  .swatch:last-child {
    grid-column: span calc(1 + var(--columns) * var(--rows) - var(--colors));
  }

  .face {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    padding-bottom: 4px;
    border-radius: inherit;
    background: var(--fill);
    box-shadow: inset 0 -5px var(--lip);
    color: var(--ink);
  }

  .swatch:not([aria-disabled]):active .face {
    translate: 0 2px;
    box-shadow: inset 0 -1px var(--lip);
  }

  /* A color that cannot be played lies flat and hollow. A lighter weight would move its name. */
  .swatch[aria-disabled='true'] {
    cursor: default;
  }

  .swatch[aria-disabled='true'] .face {
    background: color-mix(in srgb, var(--fill) 16%, #0000);
    box-shadow: inset 0 0 0 2px var(--fill);
    color: inherit;
  }

  .face small {
    font-size: 1em;
    font-weight: 750;
    letter-spacing: -0.01em;
  }

  .symbols {
    --height: 1.5em;
    display: flex;
    font-size: max(12px, 0.76em);
  }

  /* The letter has a disc, so that it is not read as the start of the name. */
  .letters .symbols b {
    width: var(--height);
    border-radius: 50%;
    background: var(--lip);
    font-weight: 800;
  }

  /* The region's own color has a drop. */
  .swatch[aria-current='true'] .symbols b {
    width: var(--height);
    border-radius: 0 50% 50%;
    background: var(--fill);
    color: var(--ink);
    color-scheme: only light;
  }

  /* It has no width until a board this wide would show shapes on its tiles. */
  .symbols .as-shape {
    width: clamp(0px, (14px - 100cqw * var(--board-to-controls) / var(--span)) * 999, 1.4em);
  }

  kbd {
    display: none;
    order: 1;
    padding: 0 0.3em;
    border: 1px solid color-mix(in srgb, currentColor 55%, #0000);
    border-radius: 0.3em;
    font: inherit;
    font-size: max(9px, 0.6em);
    font-weight: 600;
    line-height: 1.35;
  }

  @media (pointer: fine) {
    .palette {
      --beside-name: 54px;
    }

    kbd {
      display: block;
    }
  }

  /* The ring shows the cursor, which a digit key moves without the focus. */
  .swatch:focus-visible {
    outline: none;
  }

  .swatch[tabindex='0']:focus-visible,
  .using-keys:focus-within .swatch[tabindex='0'] {
    outline: 2.5px solid;
    outline-offset: 1.5px;
  }

  .hint {
    position: absolute;
    top: -7px;
    right: -2px;
    width: 22px;
    border-radius: 50%;
    background: var(--night);
    box-shadow: 0 0 0 2px #fff;
    color: #fff;
    font-size: 15px;
    line-height: 22px;
  }

  /* Narrower buttons have the name below the symbol, on two lines if it has several words. */
  @container palette (width < 1em) {
    .swatches {
      border-radius: var(--flood-it-radius, 18px);
      font-size: min(13px, (var(--room) - 6px) / var(--wrapped-length) * 1.6);
    }

    .face {
      flex-direction: column;
      gap: 1px;
      line-height: 1;
    }

    kbd {
      position: absolute;
      top: 7px;
      left: 7px;
      padding: 0;
      border: 0;
    }
  }

  @container frame (width >= 592px) {
    .palette {
      --columns: var(--half);
      --rows: 2;
      --gap: 8px;
    }
  }

  @container frame (592px <= width < 800px) {
    .is-daily:not(.many-colors) > .palette {
      --columns: var(--colors);
      --rows: 1;
    }
  }
`;
