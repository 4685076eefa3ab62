import { css } from 'lit';

export const historyStyles = css`
  .history {
    position: absolute;
    top: 7px;
    inset-inline: 0 var(--summary-width);
    display: flex;
    align-items: center;
    height: 32px;
    overflow: auto hidden;
    border-radius: var(--flood-it-radius, 10px);
    background: var(--wash);
    direction: ltr;
    scrollbar-width: thin;
  }

  .history p {
    margin: auto;
    font-size: 0.8em;
  }

  ol {
    display: flex;
    gap: 2px;
    padding: 0 5px;
    list-style: none;
    direction: ltr;
  }

  ol span {
    display: block;
    width: 19px;
    border-radius: 5px;
    font-size: 12px;
    font-weight: 700;
    line-height: 20px;
  }

  .over span {
    border-radius: 50%;
  }

  .marked {
    position: relative;
    border-radius: 5px;
    outline: 2px solid;
  }
`;
