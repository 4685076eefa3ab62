import { css } from 'lit';

/** Every animation ends by itself, and none holds up input. */
export const motionStyles = css`
  @media (prefers-reduced-motion: no-preference) {
    .face,
    .prompt,
    .pill {
      transition:
        translate 80ms,
        box-shadow 80ms;
    }

    .spreading {
      animation: spread 280ms linear;
    }

    .old-water {
      animation: linger 280ms;
    }

    /* Two names, so that a second strike shakes straight after the first. */
    .struck.playing {
      animation: shake 240ms;
    }

    .struck.deadlocked .square {
      animation: shake 240ms;
    }

    .struck.deadlocked .surface {
      transition: fill 500ms;
    }

    /* --turn runs from 0 to 1 over the moves of the route. */
    .just-won .disc {
      animation: pop 240ms calc(var(--turn) * 660ms) backwards;
    }

    .just-won .river {
      animation: appear 120ms calc(var(--turn) * 660ms) backwards;
    }

    .just-won .sparks {
      animation: appear 240ms 660ms backwards;
    }
  }

  @keyframes spread {
    from {
      clip-path: circle(0 at 0 0);
    }

    to {
      clip-path: circle(142% at 0 0);
    }
  }

  @keyframes linger {
    from,
    to {
      visibility: visible;
    }
  }

  @keyframes shake {
    20%,
    60% {
      translate: -4px;
    }

    40%,
    80% {
      translate: 4px;
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }

    70% {
      scale: 1.15;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
