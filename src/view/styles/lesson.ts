import { css } from 'lit';

export const lessonStyles = css`
  .lesson,
  .section {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  .lesson > *,
  .section > * {
    display: block;
    margin-bottom: 10px;
  }

  .section {
    break-inside: avoid;
  }

  .lesson p,
  .lesson summary {
    font-size: 0.875em;
  }

  .lesson .pair {
    display: grid;
    gap: 6px 24px;
  }

  .pair > p {
    align-self: center;
  }

  /* Two boards stand side by side for as long as their tiles can hold letters. */
  .lesson .routes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(110px, var(--span) * 14px)), 1fr));
    gap: 14px;
  }

  .current {
    background: var(--wash);
    text-decoration: underline;
  }

  @container (width >= 592px) {
    .pair {
      grid-template-columns: 1fr 1fr;
    }
  }
`;
