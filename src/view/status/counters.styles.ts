import { css } from 'lit';

export const counterStyles = css`
  /* With no room left, the score wraps out of sight. It is 0 until the card shows it. */
  .counters {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 1em clamp(6px, var(--controls) * 0.07 - 13px, 1.1em);
    overflow: clip;
    height: max(24px, 1.84em);
    font-size: clamp(12px, var(--controls) * 0.04, 0.8125em);
    line-height: max(24px, 1.84em);
    white-space: nowrap;
  }

  .counters p {
    position: relative;
  }

  .counters span {
    color: var(--soft);
  }

  .counters b {
    margin-inline-start: 0.15em;
    font-size: 1.23em;
    font-weight: 800;
    line-height: 1;
  }

  .moves {
    margin-inline-end: auto;
  }

  .moves strong {
    font-size: 1.85em;
    font-weight: 800;
    line-height: 1;
    letter-spacing: -0.02em;
  }

  .moves em {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--wash);
    font-size: 0.92em;
    font-style: normal;
    font-weight: 700;
  }

  .marks {
    display: inline-flex;
    gap: 0.25em;
    margin-inline-start: 0.2em;
    vertical-align: -0.33em;
  }

  .marks i {
    display: grid;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border: 1.5px solid var(--line);
    border-radius: 50%;
  }

  .marks .alarm {
    border-color: #0000;
  }

  .marks .icon {
    position: absolute;
    stroke-width: 2.4;
    scale: 0.8;
  }

  /* A note beside the moves takes the room of the word for strikes. */
  @container frame (width < 340px) or (592px <= width < 760px) {
    .noted ~ .strikes .name {
      display: none;
    }
  }
`;
