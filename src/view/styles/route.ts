import { css } from 'lit';

export const routeStyles = css`
  .route p {
    min-height: 3.9em;
    margin-top: 6px;
    font-size: 0.875em;
  }

  .route b {
    display: block;
  }

  .route ol {
    flex-wrap: wrap;
    justify-content: center;
    margin: 8px 0;
    padding: 0;
  }

  .lesson .route {
    width: 100%;
    max-width: max(280px, var(--span) * 20px, 30cqw);
    margin: 0 auto;
  }

  .figure {
    --narrowest: 96px;
    break-inside: avoid;
  }

  @media print {
    .route .buttons {
      display: none;
    }
  }
`;
