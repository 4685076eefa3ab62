import { css } from 'lit';

export const statusAreaStyles = css`
  /* Room for the longest message, so that the widget's height never changes. */
  .status-area {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: calc(var(--palette) + var(--status));
    margin-top: 2px;
  }

  .status {
    display: grid;
    align-content: center;
    margin-top: calc(var(--palette) - 2px);
    font-size: 0.875em;
    line-height: 1.2;
  }

  /* It stays beside the lead only if it fits there whole. */
  .rest {
    display: inline-block;
    text-wrap: balance;
    color: var(--soft);
  }

  @container frame (width < 22em) or (592px <= width < 48em) {
    .status {
      font-size: 0.8125em;
      line-height: 1.12;
    }
  }

  @container frame (width < 18em) {
    .status {
      font-size: 0.75em;
      line-height: 1.2;
    }
  }

  progress {
    position: absolute;
    inset: auto 20% 3px;
    width: 60%;
    height: 8px;
    accent-color: currentColor;
  }
`;
