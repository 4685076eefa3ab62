import { css } from './css.js';

export const bannerStyles = css`
  .banner {
    position: absolute;
    inset: 50% auto auto 50%;
    width: max-content;
    padding: 0.6em 1.4em;
    border: 3px solid #fff;
    border-radius: var(--flood-it-radius, 14px);
    background: #0c6b3d;
    box-shadow: 0 6px 24px #0006;
    color: #fff;
    translate: -50% -50%;
    pointer-events: none;
  }

  .banner b {
    display: block;
    font-size: 1.5em;
  }

  .deadlocked .board,
  .waiting .board {
    filter: saturate(0.15);
  }

  @media (prefers-reduced-motion: no-preference) {
    .banner {
      animation: stamp 0.25s ease-out;
    }
  }

  @keyframes stamp {
    from {
      scale: 0.6;
    }
  }
`;
