import { css } from 'lit';

export const actionStyles = css`
  /* A reader's large text applies in full to sentences, and to labels as far as they fit. */
  .actions,
  .tools {
    display: flex;
    gap: clamp(2px, var(--controls) * 0.03 - 5px, 6px);
  }

  .actions {
    font-size: clamp(11px, var(--controls) * 0.042, 0.9375em);
  }

  .actions .pill {
    min-width: min-content;
    padding: 0 4px;
  }

  /* A pill is as narrow as its longest word, and never narrower than a finger. */
  .actions .label,
  [data-room]::after {
    min-width: 36px;
  }

  /* The usual icon and label keep the room, unseen, and the new label lies over them. */
  [data-room] {
    position: relative;
  }

  [data-room]::after {
    content: attr(data-room);
  }

  [data-room]::after,
  [data-room] .icon {
    visibility: hidden;
  }

  [data-room] .label {
    position: absolute;
    inset: 0 4px;
    align-content: center;
    display: grid;
    font-size: 0.92em;
  }

  .challenge [part~='undo'] {
    flex-grow: 0.4;
  }

  .actions:not(.with-host) slot {
    display: none;
  }

  .with-host slot {
    display: flex;
    flex: 2 1 auto;
    gap: inherit;
    min-width: 0;
    pointer-events: auto;
  }

  /* Practice has no room left in the row, so the card makes room above it. */
  .practice.with-host slot {
    position: absolute;
    width: var(--controls);
    translate: 0 calc(-100% - 6px);
  }

  .tool {
    flex-direction: column;
    gap: 2px;
    padding: 0 2px;
    border-radius: var(--flood-it-radius, 12px);
    color: var(--soft);
    font-size: 11px;
    font-weight: 500;
  }

  .tool .icon {
    width: 18px;
    height: 18px;
  }

  /* Where a row is short of room its icons go. A child who plays with shapes needs them, above the labels. */
  @container frame (width < 440px) {
    .practice {
      font-size: clamp(11px, var(--controls) * 0.036, 0.9375em);
    }

    .letters .practice .pill .icon {
      display: none;
    }

    .shapes .practice .pill {
      flex-direction: column;
      gap: 0;
    }
  }

  @container frame (width < 360px) {
    .letters .actions .pill .icon {
      display: none;
    }

    .shapes .actions .pill {
      flex-direction: column;
      gap: 0;
    }
  }

  @container frame (width < 330px) {
    .tool {
      padding: 0 1px;
      font-size: 10px;
    }
  }

  @container frame (width < 300px) {
    .practice .pill {
      padding: 0 2px;
      font-size: 10px;
    }

    .practice .pill .label {
      min-width: 40px;
    }
  }

  @container frame (width >= 592px) {
    .actions {
      flex-wrap: wrap;
      gap: 0 0.4em;
      font-size: clamp(12px, var(--controls) * 0.048, 0.9375em);
    }

    .game .challenge > .pill,
    .game .challenge > slot {
      flex: 1 1 0;
    }

    /* They share one line, with the most room for the longest label. */
    .game .practice > .pill {
      flex: 1 1 0;
    }

    .game .practice > [part~='optimal'] {
      flex-grow: 1.7;
    }

    .tools {
      flex: 100%;
      justify-content: center;
      gap: 0.6em;
    }

    .tool {
      flex-direction: row;
      gap: 0.4em;
      padding: 0 0.5em;
      font-size: max(12px, 0.87em);
    }

    .tool .icon {
      width: 1.25em;
      height: 1.25em;
    }
  }

  @container frame (592px <= width < 800px) {
    .letters .practice .pill .icon {
      display: none;
    }

    .shapes .practice .pill {
      flex-direction: column;
      gap: 0;
    }
  }
`;
