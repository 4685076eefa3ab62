import { css } from 'lit';

export const chartStyles = css`
  .chart {
    width: 100%;
    font-size: 11px;
    direction: ltr;
    fill: currentColor;
  }

  .axis {
    fill: none;
    stroke: var(--line);
  }

  .grid {
    stroke: var(--line);
    stroke-width: 0.3;
  }

  /* Each series has its own stroke pattern. Hue only repeats what that says. */
  .series {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .largestRegion {
    stroke: #d9622b;
    stroke-dasharray: 7 6;
  }

  .commonestColor {
    stroke: #9768dd;
    stroke-dasharray: 0 5;
  }

  .you {
    stroke: #1a9186;
    stroke-width: 1;
  }

  .dots {
    stroke-width: 6;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 14px;
    font-size: 0.8em;
  }

  .legend svg {
    width: 2.2em;
    vertical-align: middle;
  }

  .faint {
    opacity: 0.45;
  }

  figure summary {
    padding: 14px;
    cursor: pointer;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.3em 0.2em;
  }

  tbody tr:nth-child(odd) {
    background: var(--wash);
  }
`;
