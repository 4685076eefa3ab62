import { css } from 'lit';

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

  .lesson p,
  summary {
    font-size: 0.875em;
  }

  .lesson ol {
    flex-wrap: wrap;
    justify-content: center;
  }
`;
