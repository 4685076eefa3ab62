import { css } from 'lit';

export const reportStyles = css`
  .report {
    position: relative;
  }

  /* Room for the longest message, so that the widget's height never changes. */
  .report p {
    display: grid;
    align-content: center;
    min-height: 4em;
    font-size: 0.875em;
    line-height: 1.15;
  }

  @container (width < 20em) {
    .report p {
      min-height: 4.667em;
      font-size: 0.75em;
    }
  }

  @container (width < 16em) {
    .report p {
      min-height: 7em;
    }
  }

  @container (width < 11.5em) {
    .report p {
      min-height: 10.5em;
    }
  }

  progress {
    position: absolute;
    left: 0;
    bottom: 0;
    width: 100%;
    height: 8px;
  }
`;
