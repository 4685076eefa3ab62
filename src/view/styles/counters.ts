import { css } from './css.js';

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

  dl div:last-child {
    min-width: 3.9em;
    text-align: end;
  }

  dt {
    font-size: 0.75em;
  }

  dd {
    overflow: hidden;
    font-size: 1.25em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-overflow: ellipsis;
    unicode-bidi: plaintext;
    text-align: match-parent;
  }

  dd small {
    border-radius: 1em;
    font-size: 0.55em;
    font-weight: 400;
    vertical-align: 0.25em;
  }

  small.alarm {
    padding: 2px 6px;
    font-weight: 700;
  }

  .strikes {
    display: flex;
    gap: 4px;
    padding-top: 2px;
  }

  .strikes b {
    width: 22px;
    height: 22px;
    border: 2px solid var(--line);
    border-radius: 50%;
    font-size: 12px;
    line-height: 18px;
    text-align: center;
  }
`;
