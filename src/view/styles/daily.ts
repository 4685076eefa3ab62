import { css } from 'lit';

export const dailyStyles = css`
  .daily {
    display: grid;
    grid-template-columns: 44% 56%;
    align-items: center;
    height: 44px;
    margin-top: 6px;
  }

  .day {
    text-align: start;
  }

  textarea {
    width: 100%;
    margin-top: 6px;
    font: inherit;
  }
`;
