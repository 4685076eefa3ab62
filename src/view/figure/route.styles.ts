import { css } from 'lit';

export const routeStyles = css`
  .captions {
    min-height: 3.9em;
    font-size: 0.875em;
  }

  .replay .captions {
    margin-top: 6px;
  }

  .route b,
  .caption,
  .caption > * {
    display: block;
  }

  .route ol {
    --height: 1.66em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
    margin: 8px 0;
    padding: 0;
    font-size: 0.75em;
    direction: ltr;
  }

  .route .chip {
    width: 1.58em;
  }

  .lesson .replay {
    max-width: max(280px, var(--span) * 20px, 30cqw);
    margin-inline: auto;
  }

  /* Room for the moves, and for a replay's buttons and caption. */
  .diagram-to-come {
    padding-bottom: 36px;
  }

  .replay-to-come {
    padding-bottom: 141px;
  }

  .figure {
    --narrowest: 96px;
    break-inside: avoid;
  }

  .figure .error {
    font-size: small;
  }

  @media print {
    .replay .buttons {
      display: none;
    }
  }
`;
