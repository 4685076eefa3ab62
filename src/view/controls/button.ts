import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { icon, type IconName } from '../icons.js';
import { KEY_ZONES } from '../key-zone.js';

export interface ButtonOptions {
  /** A second part name, beside `button`. */
  readonly name?: string;
  /** A `pill` by default. The `solid` one is the next thing to do, and a `tool` is seldom needed. */
  readonly look?: 'pill' | 'solid' | 'tool' | 'plain' | 'icon';
  readonly icon?: IconName;
  /** Its usual label. It stays as wide as that, so that the buttons beside it hold still. */
  readonly roomOf?: string;
  readonly isDisabled?: boolean;
  readonly isExpanded?: boolean;
  readonly isPressed?: boolean;
}

const CLASSES: Partial<Record<string, string>> = { solid: 'pill solid', icon: 'plain icon-only' };

/**
 * It stays focusable when disabled, and its tabindex makes Safari focus it on a click.
 * It needs no type: a form outside the shadow root cannot own it.
 */
export function button(
  label: string,
  onClick: (event: MouseEvent) => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { name, look = 'pill', roomOf, isDisabled = false, isExpanded, isPressed } = options;
  return html`
    <button
      part="button ${name}"
      class=${CLASSES[look] ?? look}
      title=${look === 'icon' ? label : nothing}
      tabindex="0"
      data-keys=${KEY_ZONES.button}
      data-room=${ifDefined(roomOf)}
      aria-disabled=${isDisabled || nothing}
      aria-expanded=${ifDefined(isExpanded)}
      aria-pressed=${ifDefined(isPressed)}
      @click=${onClick}
    >
      ${options.icon ? icon(options.icon) : nothing}
      ${keyed(roomOf, html`<span class=${look === 'icon' ? 'spoken' : 'label'} .textContent=${label}></span>`)}
    </button>
  `;
}

export function buttonRow(...buttons: unknown[]): TemplateResult {
  return html`<div class="buttons">${buttons}</div>`;
}
