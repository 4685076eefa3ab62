import { css } from 'lit';

export const counterStyles = css`
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    grid-auto-flow: column;
    gap: 14px;
    height: 2.75em;
    padding: 0 2px;
    text-align: start;
    white-space: nowrap;
  }

  /* Room for 1,000, so that a win moves nothing. */
  dl div:last-child {
    min-width: 3.9em;
  }

  dt {
    overflow: hidden;
    font-size: 0.75em;
  }

  dd {
    font-size: 1.25em;
    font-weight: 700;
  }

  dt b {
    padding: 0 5px;
    border-radius: 1em;
  }

  .strikes {
    display: flex;
    gap: 4px;
  }

  .strikes b {
    width: 22px;
    height: 22px;
    border: 2px solid var(--line);
    border-radius: 50%;
    font-size: 16px;
    line-height: 17px;
    text-align: center;
  }
`;
