import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { KEY_ZONES } from './key-zone.js';

export interface ButtonState {
  /** A second part name, beside `button`. */
  readonly name?: string;
  readonly isDisabled?: boolean;
  /** Whether it is the one thing left to press. */
  readonly isDue?: boolean;
  readonly isExpanded?: boolean;
  readonly isPressed?: boolean;
}

/**
 * It stays focusable when disabled, and its tabindex makes Safari focus it on a click.
 * It needs no type: a form outside the shadow root cannot own it.
 */
export function button(
  label: string,
  onClick: (event: MouseEvent) => void,
  { name, isDisabled = false, isDue, isExpanded, isPressed }: ButtonState = {},
): TemplateResult {
  return html`
    <button
      part="button ${name}"
      class=${isDue ? 'due' : ''}
      tabindex="0"
      data-keys=${KEY_ZONES.button}
      aria-disabled=${isDisabled}
      aria-expanded=${ifDefined(isExpanded)}
      aria-pressed=${ifDefined(isPressed)}
      .textContent=${label}
      @click=${onClick}
    ></button>
  `;
}

export function buttonRow(...buttons: unknown[]): TemplateResult {
  return html`<div class="buttons">${buttons}</div>`;
}
