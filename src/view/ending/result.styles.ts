import { css } from 'lit';

export const resultStyles = css`
  .card {
    --unit: clamp(12px, var(--controls) * 0.042, 1.05em);
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--unit);
    margin-bottom: 12px;
    padding: 0 var(--unit);
    border-radius: var(--flood-it-radius, 1.125em);
    background: var(--wash);
    text-align: start;
  }

  /* Two rows of colors leave it more room. */
  .many-colors .card {
    --unit: clamp(12px, var(--controls) * 0.05, 1.25em);
  }

  .won {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* Its color may not show on the page. */
  .won:focus-visible {
    outline-offset: -6px;
  }

  .rays {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background: radial-gradient(
      circle at var(--center, calc(var(--unit) * 2.9) 50%),
      color-mix(in srgb, var(--glow) 28%, #0000) calc(var(--unit) * 6),
      color-mix(in srgb, var(--glow) 14%, #0000) 0 calc(var(--unit) * 10.5),
      #0000 0
    );
  }

  .confetti {
    position: absolute;
    top: 2px;
    right: 0;
    width: calc(var(--unit) * 6);
    fill: none;
  }

  .confetti rect {
    fill: var(--fill);
  }

  .confetti.start {
    display: none;
    inset: 2px auto auto 0;
    scale: -1 1;
  }

  .emblem {
    position: relative;
    flex: none;
    width: calc(var(--unit) * 3.7);
    overflow: visible;
  }

  .emblem path {
    fill: none;
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .medal circle {
    fill: color-mix(in srgb, var(--glow) 35%, #0000);
  }

  .medal .rosette {
    fill: currentColor;
  }

  .medal .tick {
    stroke: var(--accent);
    stroke-width: 5.5;
  }

  .face-down {
    fill: var(--alarm);
    stroke: #fff;
    rotate: -7deg;
  }

  .verdict {
    z-index: 1;
    font-size: 0.84em;
    text-wrap: balance;
  }

  .verdict strong {
    display: block;
    margin-bottom: 2px;
    font-size: calc(var(--unit) * 1.5);
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: -0.025em;
  }

  .won strong {
    font-size: calc(var(--unit) * 2.5);
  }

  .verdict small {
    word-spacing: 0.15em;
    font-size: 0.46em;
    letter-spacing: normal;
  }

  /* It hangs from the card's edge, and so moves nothing. */
  .note {
    position: absolute;
    inset: auto 0 -0.7em;
    width: fit-content;
    margin: auto;
    padding: 0.25em 0.9em;
    border-radius: 1em;
    background: var(--night);
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
    font-size: 0.92em;
    text-align: center;
  }

  @container frame (width < 330px) {
    .verdict {
      font-size: 0.78em;
    }

    .confetti {
      width: calc(var(--unit) * 4);
    }
  }

  @container frame (width >= 592px) {
    .game .card:not(.short) {
      --center: 50% 32%;
      --unit: clamp(11px, 2.3cqw, 1.4em);
      flex-direction: column;
      justify-content: center;
      gap: calc(var(--unit) * 0.6);
      text-align: center;
    }

    .card:not(.short) .start {
      display: block;
    }
  }

  /* The host's button has the rest of the room. */
  .game .card.short {
    --unit: max(0.75em, min(2.2cqw, 1.2em));
    margin-bottom: calc(max(44px, 2.63em) + 12px);
  }
`;
