import { css } from 'lit';

export const bannerStyles = css`
  .banner {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 94%;
    padding: 0.6em 1.2em;
    border: 3px solid #fff;
    border-radius: var(--flood-it-radius, 10px);
    background: #10151c;
    color: #fff;
    translate: -50% -50%;
    pointer-events: none;
  }

  .banner b {
    display: block;
    font-size: 1.5em;
  }

  .won {
    background: #0c6b3d;
  }

  .deadlocked .board,
  .waiting .board {
    filter: grayscale(0.9);
  }
`;
