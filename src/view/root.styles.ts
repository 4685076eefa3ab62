import { css } from 'lit';

export const rootStyles = css`
  :host {
    display: block;
    max-width: var(--flood-it-max-width, 400px);
  }

  :host(:state(unclosed)) {
    max-width: none;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  .sizer {
    --narrowest: 280px;
    max-width: var(--flood-it-max-width, 400px);
  }

  /* A container has no width of its own. This lends it one, for a parent that shrinks to fit. */
  .sizer::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(
      min(var(--narrowest), 85vw, var(--flood-it-max-width, 400px)),
      var(--flood-it-max-width, 400px)
    );
    overflow: hidden;
  }

  /* Only the font's family and the text color come from the page. The neutrals are that color, thinned. */
  .frame {
    --wash: color-mix(in srgb, currentColor 8%, #0000);
    --line: color-mix(in srgb, currentColor 50%, #0000);
    --soft: color-mix(in srgb, currentColor 85%, #0000);
    --alarm: #c42b1f;
    --night: #1a1a1a;
    container: frame / inline-size;
    /* Whatever is positioned or stacked inside it stays inside it. */
    position: relative;
    isolation: isolate;
    padding: 4px 4px 0;
    font-size: medium;
    font-style: normal;
    font-weight: 400;
    line-height: 1.2;
    letter-spacing: normal;
    word-spacing: normal;
    overflow-wrap: normal;
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .frame[aria-disabled] {
    opacity: 0.6;
    filter: grayscale(0.8);
    cursor: not-allowed;
  }

  .frame[aria-disabled] > * {
    pointer-events: none;
  }

  /* Each text has its own direction, so English keeps its punctuation on a right-to-left page. */
  p,
  h2,
  h3,
  summary,
  time,
  .label,
  .message,
  .rest,
  .route b,
  .route-names b,
  .caption > *,
  .error > * {
    unicode-bidi: plaintext;
  }

  p,
  h2,
  h3 {
    overflow-wrap: anywhere;
  }

  :focus-visible {
    outline: 2.5px solid;
    outline-offset: 1.5px;
  }

  [tabindex='-1']:not(button):focus {
    outline: none;
  }

  .news {
    position: relative;
  }

  .news > .spoken {
    bottom: 0;
  }

  /* For screen readers alone. */
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
    white-space: pre;
  }

  .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .drop-icon {
    fill: currentColor;
    stroke: none;
  }

  .error {
    display: grid;
    padding: min(1em, 5%);
    border: 2px solid var(--alarm);
    border-radius: var(--flood-it-radius, 18px);
  }
`;
