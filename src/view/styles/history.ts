import { css } from 'lit';

export const historyStyles = css`
  .history {
    position: relative;
    display: flex;
    align-items: center;
    height: 38px;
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
    gap: 3px;
    padding: 0 8px;
    list-style: none;
    direction: ltr;
  }

  ol span {
    display: block;
    width: 22px;
    border-radius: 6px;
    font-size: 12px;
    font-weight: 700;
    line-height: 22px;
  }

  .over span {
    border-radius: 50%;
  }

  .marked {
    margin: 0 3px;
    border-radius: 6px;
    outline: 2px solid;
    outline-offset: 1px;
  }
`;
