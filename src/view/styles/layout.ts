import { css } from 'lit';

export const layoutStyles = css`
  /* The track gives the widget a natural width in a parent that shrinks to fit. */
  :host {
    display: grid;
    grid-template-columns: minmax(0, var(--flood-it-max-width, 400px));
    align-content: start;
    max-width: var(--flood-it-max-width, 400px);
    break-inside: avoid;
  }

  :host([hidden]) {
    display: none;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  /* The font size is a measure for the board's container query. No text has it. */
  .frame {
    container-type: inline-size;
    margin: 4px;
    font-size: calc(var(--span) * 1px);
  }

  /* Only the font's family and the text color come from the page. */
  .game {
    --wash: color-mix(in srgb, currentColor 7%, #0000);
    --line: color-mix(in srgb, currentColor 50%, #0000);
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    font-size: medium;
    font-style: normal;
    font-weight: 400;
    line-height: 1.3;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    touch-action: manipulation;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  /* Keeps the punctuation of English in place on a right-to-left page. */
  p,
  .error span {
    unicode-bidi: plaintext;
    overflow-wrap: anywhere;
  }

  :focus-visible {
    outline: 3px solid;
  }

  .stage {
    position: relative;
  }

  .playing {
    cursor: pointer;
  }

  /* Room for the longest message, so that the widget's height never changes. */
  .report {
    position: relative;
  }

  .report p {
    display: grid;
    align-content: center;
    min-height: 4em;
    font-size: 0.875em;
  }

  progress {
    position: absolute;
    left: 0;
    bottom: -4px;
    width: 100%;
    height: 8px;
  }

  #keys {
    min-height: 4em;
    font-size: 0.75em;
  }

  .error {
    padding: 1em;
    border: 2px solid #b3261e;
    border-radius: var(--flood-it-radius, 10px);
  }
`;
