import { css } from 'lit';

export const dailyStyles = css`
  .daily {
    display: grid;
    grid-template-columns: 44% 56%;
    align-items: center;
    height: 44px;
    margin-top: 6px;
  }

  .daily > :first-child {
    font-size: clamp(11px, 4.3cqw, 0.8em);
    text-align: start;
  }

  textarea {
    width: 100%;
    margin-top: 6px;
    font: inherit;
  }
`;
