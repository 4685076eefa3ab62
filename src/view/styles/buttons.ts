import { css } from 'lit';

export const buttonStyles = css`
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0 3px;
    border: 1px solid var(--line);
    border-radius: var(--flood-it-radius, 10px);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  .buttons {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(min-content, auto);
    gap: 5px;
  }

  .buttons [aria-disabled='false']:hover {
    background: var(--wash);
  }

  [part~='check'],
  [aria-expanded='true'],
  [aria-pressed='true'] {
    border-color: currentColor;
    background: var(--wash);
    font-weight: 700;
  }

  /* The board is flooded within the limit, and Check is all that is left to do. */
  .buttons .due[aria-disabled='false'] {
    border-color: #0c6b3d;
    background: #0c6b3d;
    color: #fff;
  }

  .buttons [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
`;
