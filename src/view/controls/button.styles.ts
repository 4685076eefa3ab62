import { css, unsafeCSS } from 'lit';
import { INK_ON_TEXT_COLOR } from '../colors.styles.js';

const inkOnText = unsafeCSS(INK_ON_TEXT_COLOR);

export const buttonStyles = css`
  button,
  .tool,
  slot[name]::slotted(:is(button, a)) {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    box-sizing: border-box;
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0 solid;
    border-radius: var(--flood-it-radius, 3em);
    background: none;
    color: inherit;
    font: inherit;
    line-height: 1.1;
    cursor: pointer;
  }

  .pill,
  slot[name]::slotted(:is(button, a)) {
    flex: 1 1 auto;
    min-height: max(44px, 2.8em);
    padding: 0 0.5em;
    background: var(--wash);
    font-weight: 650;
    text-decoration: none;
  }

  .solid,
  .pill:is([aria-expanded='true'], [aria-pressed='true']),
  slot[name]::slotted(:is(button, a)) {
    box-shadow: inset 0 0 0 2px;
  }

  /*
   * Where the browser can tell whether white or black reads on the page's text color. The fill
   * follows the text, so the button still reads if the page gives it another color.
   */
  @supports (color: ${inkOnText}) {
    .solid,
    slot[name]::slotted(:is(button, a)) {
      background: color-mix(in srgb, ${inkOnText} 90%, currentColor);
      box-shadow: none;
      color: ${inkOnText};
    }

    /* The ring has both colors, so that one shows whatever the page makes of the label. */
    .solid:focus-visible {
      box-shadow: 0 0 0 1.5px;
      outline-color: ${inkOnText};
    }
  }

  @media (hover: hover) {
    :is(.pill:not(.solid), .tool, .plain:not([part~='today'])):not([aria-disabled='true']):hover {
      background: color-mix(in srgb, currentColor 14%, #0000);
    }
  }

  .pill:not([aria-disabled]):active {
    translate: 0 1px;
  }

  :is(.pill, .tool)[aria-disabled='true'] {
    opacity: 0.42;
    cursor: default;
  }

  .buttons {
    display: flex;
    gap: 6px;
    font-size: clamp(12px, 4.6cqw, 0.875em);
  }

  .steps .pill {
    flex-basis: 0;
  }

  .steps .forward-icon {
    order: 1;
  }
`;
