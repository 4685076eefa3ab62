import { css } from 'lit';

export const bannerStyles = css`
  .banner {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    padding: 0.6em 1.4em;
    border: 3px solid #fff;
    border-radius: var(--flood-it-radius, 10px);
    background: #0c6b3d;
    color: #fff;
    translate: -50% -50%;
  }

  .banner b {
    display: block;
    font-size: 1.5em;
  }

  .deadlocked .board,
  .waiting .board {
    filter: grayscale(0.9);
  }
`;
