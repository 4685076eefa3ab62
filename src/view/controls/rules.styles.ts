import { css, unsafeCSS } from 'lit';
import { INK_ON_TEXT_COLOR } from '../colors.styles.js';

const inkOnText = unsafeCSS(INK_ON_TEXT_COLOR);

export const rulesStyles = css`
  summary.tool::-webkit-details-marker {
    display: none;
  }

  .rules[open] summary {
    background: var(--wash);
  }

  /* It rises from the buttons, and stops short of the board's first row. */
  .sheet {
    position: absolute;
    z-index: 2;
    inset: auto 0 53px;
    display: grid;
    gap: 0.45em;
    max-height: max(150px, 100% - 120px - 100cqw / var(--span));
    padding: 0.8em 1em;
    overflow: auto;
    border: 2px solid;
    border-radius: var(--flood-it-radius, 18px);
    background: Canvas;
    color: CanvasText;
    font-size: medium;
    text-align: start;
  }

  .is-daily .sheet {
    max-height: max(150px, 100% - 170px - 100cqw / var(--span));
  }

  @supports (color: ${inkOnText}) {
    .sheet {
      background: ${inkOnText};
      color: inherit;
    }
  }

  /* Any click closes it, and the cross says so. */
  .title {
    display: flex;
    justify-content: space-between;
    cursor: pointer;
  }

  .sheet p {
    font-size: 0.875em;
    line-height: 1.35;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }

  @container frame (width >= 592px) {
    .game .sheet {
      inset: auto 0 50px min(55.5%, 100% - 21em);
      max-height: calc(100% - 50px);
      font-size: 1.07em;
    }
  }
`;
