import { css } from 'lit';
import { COLORS } from '../colors.js';

const bar = (angle: number): string =>
  `linear-gradient(${angle}deg,#0000 35%,currentColor 0 65%,#0000 0)`;
const ring = (from: number, to: number): string =>
  `radial-gradient(closest-side,#0000 ${from}%,currentColor 0 ${to}%,#0000 0)`;
const wedge = (angle: number): string => `linear-gradient(${angle}deg,currentColor 50%,#0000 0)`;

/** A shape for each color, drawn where tiles are too small for letters. */
const MARKS = [
  ring(0, 60),
  bar(0),
  bar(90),
  bar(135),
  `${bar(0)},${bar(90)}`,
  bar(45),
  ring(50, 100),
  `${bar(45)},${bar(135)}`,
  wedge(135),
  wedge(315),
];

/** Gives each element with a `data-color` its `--fill`, `--ink` and `--mark`. */
export const colorStyles = COLORS.map(
  ([fill, ink], id) =>
    `[data-color="${id}"]{--fill:var(--flood-it-color-${id},${fill});` +
    `--ink:var(--flood-it-ink-${id},${ink});--mark:${MARKS[id]}}`,
).join('');

export const themeStyles = css`
  /* The colors are the game's content, so forced colors and automatic dark themes must keep them. */
  .painted,
  .wave,
  .banner {
    color-scheme: only light;
  }

  .painted {
    background-color: var(--fill);
    color: var(--ink);
    forced-color-adjust: none;
  }

  /* Neither of these is recolored by the browser, and both follow the page's text color. */
  @media (forced-colors: active) {
    .swatch[aria-disabled='true'] > span,
    svg {
      color: CanvasText;
    }
  }

  /* A printer drops a dark page's background, and would leave its light text on white. */
  @media print {
    .frame {
      background: #fff;
      color: #10151c;
    }
  }

  .frame .alarm {
    background: #b3261e;
    color: #fff;
  }
`;
