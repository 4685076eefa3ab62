import { css } from 'lit';

/** Every animation ends by itself, and none holds up input. */
export const motionStyles = css`
  @media (prefers-reduced-motion: no-preference) {
    .face,
    .prompt,
    .pill {
      transition: translate 80ms;
    }

    .wave {
      animation: wave 280ms linear;
    }

    /* Two elements, so that a second strike shakes straight after the first. */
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

  /* All but a quarter circle round the corner, which grows until it holds the whole region. */
  @keyframes wave {
    from {
      visibility: visible;
      clip-path: polygon(0 0, 0 0, 0 0, 0 0, 0 0, 0 0, 0 0, 0 142%, 142% 142%, 142% 0);
    }

    to {
      clip-path: polygon(
        142% 0,
        137% 37%,
        123% 71%,
        100% 100%,
        71% 123%,
        37% 137%,
        0 142%,
        0 142%,
        142% 142%,
        142% 0
      );
    }
  }

  @keyframes shake {
    20%,
    60% {
      translate: -3px;
    }

    40%,
    80% {
      translate: 3px;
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
