import { css } from 'lit';

export const counterStyles = css`
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    grid-auto-flow: column;
    gap: 0.75em;
    height: 2.4em;
    padding: 0 2px;
    text-align: start;
    white-space: nowrap;
  }

  /* Room for 1,000, so that a win moves nothing. */
  dl div:last-child {
    min-width: 3.75em;
  }

  dt {
    overflow: hidden;
    font-size: 0.75em;
  }

  dd {
    font-size: 1.2em;
    font-weight: 700;
  }

  dt b {
    padding: 0 4px;
    border-radius: 1em;
  }

  .strikes {
    display: flex;
    gap: 4px;
  }

  .strikes b {
    width: 1.375em;
    height: 1.375em;
    border: 2px solid var(--line);
    border-radius: 50%;
    font-size: 0.8em;
    line-height: 1.06;
    text-align: center;
  }
`;
