import { css } from 'lit';

export const dailyStyles = css`
  .daily {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: max(44px, 3.3em);
    margin-bottom: 6px;
    padding-inline-start: 1.1em;
    border-radius: var(--flood-it-radius, 3em);
    background: var(--wash);
    font-size: clamp(11px, var(--controls) * 0.04, 0.8125em);
    white-space: nowrap;
  }

  .day {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 1px;
    min-width: 0;
  }

  time {
    font-size: 1.08em;
    font-weight: 800;
  }

  .record {
    display: flex;
    align-items: center;
    gap: 0.2em;
    max-width: calc(100% + 0.9em);
    margin-inline-start: -0.4em;
    padding: 0.05em 0.6em 0.05em 0.3em;
    border-radius: 0.75em;
    font-size: 0.94em;
  }

  /* The row has room for a second line of small text, and none of the figures may be cut off. */
  .record span {
    min-width: 0;
    line-height: 1.1;
    text-align: start;
    white-space: normal;
  }

  .crowded .day {
    font-size: clamp(10px, var(--controls) * 0.031, 1em);
    line-height: 1.1;
  }

  .record .icon {
    flex: none;
    width: 1em;
    height: 1em;
  }

  .lit,
  .plain[part~='today'] {
    background: var(--accent);
    color: var(--on-accent);
    color-scheme: only light;
  }

  .plain {
    flex: none;
    flex-direction: row-reverse;
    align-self: stretch;
    gap: 0.1em;
    padding: 0 0.7em;
    font-weight: 650;
  }

  .plain.icon-only {
    position: relative;
    padding: 0;
  }

  .icon-only .icon {
    width: 1.45em;
    height: 1.45em;
  }

  .plain[aria-expanded='true'] .forward-icon {
    rotate: 90deg;
  }

  textarea {
    width: 100%;
    margin-top: 6px;
    font: inherit;
  }
`;
