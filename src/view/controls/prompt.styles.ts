import { css } from 'lit';

export const promptStyles = css`
  .prompt {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.7em;
    place-self: center;
    max-width: 94%;
    padding: 0.85em 1.7em 0.85em 1em;
    border-radius: var(--flood-it-radius, 3em);
    background: #fff;
    box-shadow:
      0 0 0 2.5px var(--night),
      0 5px 0 2.5px var(--night);
    color: var(--night);
    font-size: min(1em, 5.4cqw);
    text-align: start;
    translate: 0 -6px;
  }

  button.prompt:active {
    box-shadow: 0 0 0 2.5px var(--night);
    translate: 0 -1px;
  }

  .prompt :is(small, b) {
    display: block;
    font-size: 0.8125em;
    unicode-bidi: plaintext;
  }

  .prompt b {
    font-size: 1.25em;
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  .prompt .icon {
    width: 2.5em;
    height: 2.5em;
    padding: 0.6em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 3;
  }

  /* Flat, since it is no button. */
  .too-late {
    padding: 0.7em 1.2em;
    border-radius: var(--flood-it-radius, 12px);
    background: var(--night);
    box-shadow: none;
    color: #fff;
    text-align: center;
    pointer-events: none;
  }
`;
