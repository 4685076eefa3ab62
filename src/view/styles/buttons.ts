import { css } from './css.js';

export const buttonStyles = css`
  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: var(--flood-it-radius, 10px);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  .buttons {
    display: flex;
    gap: 6px;
  }

  .buttons button {
    flex: auto;
    font-size: 0.85em;
    line-height: 1.2;
  }

  .buttons .check,
  [aria-expanded='true'],
  [aria-pressed='true'] {
    border-color: currentColor;
    background: var(--wash);
    box-shadow: inset 0 0 0 1px;
  }

  .buttons .check {
    font-weight: 700;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  .buttons [aria-disabled='true'] {
    opacity: 0.45;
  }

  @media (hover: hover) {
    .buttons button:not([aria-disabled='true']):hover {
      background: color-mix(in srgb, currentColor 14%, #0000);
    }
  }

  @media (forced-colors: active) {
    [aria-expanded='true'],
    [aria-pressed='true'] {
      text-decoration: underline;
    }
  }
`;
