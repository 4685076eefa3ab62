import { css } from 'lit';

export const lessonStyles = css`
  .lesson,
  .section {
    padding-top: 0.75em;
    border-top: 1px solid color-mix(in srgb, currentColor 22%, #0000);
  }

  .lesson {
    position: relative;
    margin-top: 6px;
  }

  .lesson > .plain.icon-only {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
  }

  /* It is scrolled to as it opens, so it needs the room before it has the content. */
  .unready {
    min-height: 32em;
  }

  .lesson > *,
  .section > * {
    margin-bottom: 0.625em;
  }

  .section {
    min-width: 0;
    break-inside: avoid;
  }

  h2,
  h3 {
    font-size: 1em;
    font-weight: 750;
  }

  h2 {
    font-size: 1.125em;
  }

  .lesson p,
  .lesson summary {
    font-size: 0.875em;
  }

  .pair {
    display: grid;
    gap: 6px 1.5em;
  }

  .pair > p {
    align-self: center;
  }

  /* The two boards always stand side by side, so that both are in view with Next. */
  .routes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, max(280px, var(--span) * 20px, 30cqw)));
    justify-content: center;
    gap: max(18px, 4cqw);
  }

  .route-names {
    align-items: end;
    padding: 0.3em 0 0.4em;
    font-size: 0.875em;
  }

  /* The names are over the boards, so here they are for screen readers alone. */
  .routes .caption b {
    height: 0;
    overflow: clip;
  }

  .routes.captions {
    min-height: 2.7em;
  }

  .section .routes,
  .section > [aria-live] {
    margin-bottom: 0;
  }

  .current {
    background: var(--wash);
    text-decoration: underline;
  }

  @container frame (width >= 592px) {
    .pair {
      grid-template-columns: 1fr 1fr;
    }
  }
`;
