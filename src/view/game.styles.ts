import { css } from 'lit';

// A column is its width plus 237px tall, in every state. Pages hold that much room for it.
export const gameStyles = css`
  .game {
    /* The width of the controls, the board's as a share of that, and the heights of the palette and the status. */
    --controls: 100cqw;
    --board-to-controls: 1;
    --palette: 56px;
    --status: 3.875em;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-areas: 'daily' 'counters' 'track' 'board' 'middle' 'actions';
    padding-bottom: 3px;
    break-inside: avoid;
  }

  .many-colors {
    --palette: 106px;
  }

  .daily {
    grid-area: daily;
  }

  .counters {
    grid-area: counters;
  }

  .track {
    grid-area: track;
    margin: 5px 0 10px;
  }

  .stage,
  .prompt {
    grid-area: board;
  }

  /* Our own pages narrow the board where a short frame has no other room to give. */
  .stage {
    width: min(100%, var(--flood-it-private-board-width, 100%));
    margin: 0 auto 12px;
  }

  .stage.playing {
    cursor: pointer;
  }

  /* The status area lies under the palette too, and gives all its room to an ending's card. */
  .palette,
  .status-area {
    grid-area: middle;
  }

  .actions {
    grid-area: actions;
  }

  /* A reader's large text needs more lines, and the height must not change with the message. */
  @container frame (width < 16em) {
    .game {
      --status: 6em;
    }
  }

  @container frame (width < 11.5em) {
    .game {
      --status: 8.5em;
    }
  }

  /* The frame's padding makes this a widget of 600px. */
  @container frame (width >= 592px) {
    .game {
      --controls: 44.5cqw;
      --board-to-controls: calc(52 / 44.5);
      --palette: min(21cqw, 30cqw - 79px);
      --status: 3.7em;
      grid-template:
        'board daily' auto
        'board counters' auto
        'board track' auto
        'board middle' 1fr
        'board actions' auto / 52% 44.5%;
      column-gap: 3.5%;
      padding-bottom: 4px;
    }

    .is-daily {
      --palette: 16cqw;
    }

    /* On a projector the text grows with the board. */
    .game,
    .lesson {
      font-size: max(1em, 1.6cqw);
    }

    .stage {
      margin-bottom: 0;
    }

    .track {
      margin: calc(2cqw - 7px) 0 calc(4.5cqw - 17px);
    }
  }

  /* There is no room here for a daily's row and two rows of colors. */
  @container frame (592px <= width < 800px) {
    .is-daily:not(.many-colors) {
      --palette: 48px;
    }
  }
`;
