import { css } from './css.js';

export const lessonStyles = css`
  .lesson,
  .section {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }

  .lesson {
    --largest-tile: 44px;
  }

  .section {
    margin-top: 4px;
  }

  .lesson p,
  details {
    font-size: 0.875em;
  }

  .lesson p b {
    font-size: 1.25em;
  }

  .lesson ol {
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 7px;
    margin: 0;
  }
`;
