import { css } from 'lit';

export const rulesStyles = css`
  /* The history lies over the empty start of the summary's row, so the rules open at full width. */
  .foot {
    --summary-width: max(88px, 26cqw);
    position: relative;
  }

  .rules summary {
    display: grid;
    place-content: center;
    width: var(--summary-width);
    height: 44px;
    margin-inline-start: auto;
    text-decoration: underline;
  }

  .rules p {
    padding-bottom: 8px;
    font-size: 0.875em;
    line-height: 1.35;
    text-align: start;
  }
`;
