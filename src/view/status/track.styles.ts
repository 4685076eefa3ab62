import { css } from 'lit';

export const trackStyles = css`
  .track {
    --track: 23px;
    --height: var(--track);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    height: var(--track);
    direction: ltr;
  }

  .history {
    position: relative;
    display: flex;
    gap: clamp(1px, 30px / var(--slots), 3px);
    height: var(--height);
    font-size: min(var(--track) * 0.56, var(--controls) / var(--slots) * 0.8);
    line-height: var(--height);
  }

  .history ol {
    display: contents;
  }

  .chip,
  .slot {
    border-radius: min(var(--flood-it-radius, 0.3em), 0.3em);
    list-style: none;
  }

  .chip {
    background: var(--fill);
    font-weight: 800;
    -webkit-text-fill-color: var(--ink);
  }

  /* The chip itself keeps the page's color, for the ring round a marked one. */
  .chip::before {
    color: var(--ink);
  }

  .slot {
    background: var(--wash);
    font-style: normal;
  }

  .slot::before {
    content: attr(data-number);
    color: var(--soft);
    font-size: 0.85em;
  }

  .next {
    background: none;
    box-shadow: inset 0 0 0 1.5px;
    font-weight: 700;
  }

  .slotted .chip,
  .slot {
    flex: 1;
    min-width: 0;
  }

  /* The first and the last slot take their round ends from the row. */
  .slotted .history {
    border-radius: var(
      --flood-it-radius,
      min(var(--height) / 2, var(--controls) / var(--slots) / 2)
    );
  }

  .slotted ol {
    border-radius: inherit;
  }

  .slotted .chip:first-child,
  .spoken + .slot {
    border-top-left-radius: inherit;
    border-bottom-left-radius: inherit;
  }

  .slot:last-child,
  .slotted ol:last-child .chip:last-child {
    border-top-right-radius: inherit;
    border-bottom-right-radius: inherit;
  }

  /* Past the limit come a bar, and then dashed slots. */
  .track .history ol .chip.over {
    border-radius: 1em;
    outline: 1.5px dashed var(--ink);
    outline-offset: -1.5px;
  }

  .track .history ol .at-limit {
    border-right: 6px solid #0000;
    border-top-right-radius: 0;
    border-bottom-right-radius: 0;
    background:
      linear-gradient(var(--fill) 0 0) padding-box no-repeat,
      linear-gradient(currentColor 0 0) right / 3px 100% border-box no-repeat;
  }

  .marked {
    position: relative;
    outline: 2px solid;
  }

  .scrolling .history {
    --height: calc(var(--track) - 6px);
    gap: 2px;
    box-sizing: content-box;
    overflow: auto hidden;
    font-size: calc(var(--track) * 0.5);
    scrollbar-width: none;
  }

  .scrolling .chip {
    flex: 0 0 var(--height);
    min-width: 0;
  }

  /* With no limit there is no gauge, and the moves lie on a rail. */
  .scrolling .history:last-child {
    padding: 3px;
    border-radius: var(--flood-it-radius, 7px);
    background: var(--wash);
  }

  .no-moves {
    margin: auto;
    color: var(--soft);
  }

  .gauge {
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, currentColor calc(var(--spent) * 100%), #0000 0)
      color-mix(in srgb, currentColor 22%, #0000);
  }

  .overrun {
    color: var(--alarm);
  }

  @container frame (width >= 592px) {
    .track {
      --track: 3.8cqw;
    }
  }
`;
