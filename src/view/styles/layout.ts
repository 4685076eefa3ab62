import { css } from 'lit';

export const layoutStyles = css`
  :host {
    display: block;
    max-width: var(--flood-it-max-width, 400px);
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

  /* Only the font's family and the text color come from the page. */
  .frame {
    --wash: color-mix(in srgb, currentColor 7%, #0000);
    --line: color-mix(in srgb, currentColor 50%, #0000);
    container-type: inline-size;
    padding: 4px 4px 0;
    font-size: medium;
    font-style: normal;
    font-weight: 400;
    line-height: 1.2;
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

  [tabindex='-1']:not(button):focus {
    outline: none;
  }

  .game {
    break-inside: avoid;
  }

  .controls {
    container-type: inline-size;
  }

  .stage {
    position: relative;
    margin: 3px 0 8px;
  }

  .playing {
    cursor: pointer;
  }

  /* A reader's large text applies in full to sentences, and to labels as far as they fit. */
  dl,
  .history,
  .banner {
    font-size: min(1em, 6.1cqw);
  }

  .buttons,
  .day,
  .rules summary {
    font-size: clamp(11px, 4.3cqw, 0.8em);
  }

  /* The frame's padding makes this a widget of 600px. */
  @container (width >= 592px) {
    .game {
      display: grid;
      grid-template: auto 1fr / 52% 45%;
      column-gap: 3%;
      /* On a projector the text grows with the board. */
      font-size: max(1em, 1.6cqw);
    }

    .stage {
      grid-area: 1 / 1 / 3;
      align-self: start;
      margin: 0 0 4px;
    }

    dl {
      margin: max(0px, 26cqw - 170px) 0 10px;
      font-size: min(1em, 2.75cqw);
    }
  }

  .error {
    display: grid;
    padding: 1em;
    border: 2px solid #b3261e;
    border-radius: var(--flood-it-radius, 10px);
  }
`;
