import { css } from 'lit';

export const themeStyles = css`
  /* The colors are the game's content, so forced colors and automatic dark themes must keep them. */
  [data-color],
  .own-colors {
    color-scheme: only light;
    forced-color-adjust: none;
  }

  /* These have the page's text color, which an automatic dark theme must be free to change. */
  .outline,
  .swatch[aria-disabled='true'] .symbols,
  .swatch[aria-disabled='true'] small {
    color-scheme: normal;
  }

  .frame .alarm {
    background: var(--alarm);
    color: #fff;
  }

  @media (forced-colors: active) {
    /* A browser recolors none of these, and all follow the page's text color. */
    .swatch,
    .chip,
    .board .water,
    .chart,
    .legend svg {
      color: CanvasText;
    }

    /* Their backgrounds are gone. */
    .pill,
    .daily,
    .slot,
    .card,
    slot[name]::slotted(:is(button, a)) {
      border: 1px solid;
    }

    .frame :is(.solid, .next) {
      border: 3px solid;
    }

    .pill[aria-disabled='true'] {
      color: GrayText;
      opacity: 1;
    }
  }

  /* A printer drops a dark page's background, and would leave its light text on white. */
  @media print {
    .frame {
      background: #fff;
      color: #10151c;
    }
  }
`;
