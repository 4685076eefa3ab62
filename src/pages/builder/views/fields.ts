import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type IconName } from '../../shared/icons.js';
import type { Editor, Place } from '../editor.js';
import { NUMBER_FIELDS, type NumberLabel } from '../number-fields.js';

const UNREAD = 'The design in this address could not be read.';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export function textField(
  label: string,
  value: string,
  onInput: (text: string) => void,
  maxLength = 2000,
): TemplateResult {
  return html`
    <label>
      ${label}
      <input
        maxlength=${maxLength}
        .value=${value}
        @input=${(event: Event) => onInput(valueOf(event))}
      />
    </label>
  `;
}

/**
 * Reports on change, not on input: the 1 on the way to 14 must not cut a painted board down. A
 * refused value stays in the field, with its reason, and holds up Generate and the downloads.
 */
export function numberField(editor: Editor, label: NumberLabel): TemplateResult {
  const draft = editor.drafts.get(label);
  return html`
    <label class="number">
      <span class=${label === 'Colors' ? '' : 'spoken'}>${label}</span>
      <input
        type="number"
        aria-invalid=${draft !== undefined}
        .value=${draft ?? String(NUMBER_FIELDS[label].valueIn(editor.puzzle))}
        @change=${(event: Event) => editor.type(label, valueOf(event))}
        @keydown=${goOnAtEnter}
      />
    </label>
  `;
}

/** Enter does what Tab does: it takes the value, and moves to the next field. */
function goOnAtEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const field = event.target as HTMLInputElement;
  const fields = [
    ...field.closest('details')!.querySelectorAll<HTMLElement>('[type=number], :checked'),
  ];
  fields[fields.indexOf(field) + 1].focus();
}

interface ButtonOptions {
  readonly icon?: IconName;
  readonly look?: 'primary' | 'quiet' | 'icon-only';
  /** It can still be pressed, so that it can say why it does nothing. */
  readonly isDisabled?: boolean;
}

export function actionButton(
  label: string,
  onClick: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { look, isDisabled = false } = options;
  return html`
    <button
      class=${look ?? nothing}
      title=${look === 'icon-only' ? label : nothing}
      aria-disabled=${isDisabled}
      @click=${onClick}
    >
      ${options.icon && icon(options.icon)}<span class=${look === 'icon-only' ? 'spoken' : 'label'}
        >${label}</span
      >
    </button>
  `;
}

/** A few choices side by side. */
export function segmentedField<Key extends string>(
  label: string,
  value: Key,
  options: Record<Key, string>,
  onChange: (key: Key) => void,
): TemplateResult {
  const choices = Object.entries<string>(options).map(
    ([key, name]) => html`
      <label>
        <input
          type="radio"
          name=${label}
          value=${key}
          .checked=${live(key === value)}
          @change=${() => onChange(key as Key)}
        />
        ${name}
      </label>
    `,
  );
  return html`<div class="segments" role="radiogroup" aria-label=${label}>${choices}</div>`;
}

/** While it is closed, it shows its value. */
export function fold(
  title: string,
  value: unknown,
  content: unknown,
  isOpenAtFirst = false,
): TemplateResult {
  return html`
    <details class="fold" ?open=${isOpenAtFirst}>
      <summary><b>${title}</b> <span class="value">${value}</span> ${icon('down')}</summary>
      ${content}
    </details>
  `;
}

export function choiceField<Key extends string>(
  label: string,
  value: Key,
  options: Record<Key, string>,
  onChange: (key: Key) => void,
): TemplateResult {
  return html`
    <label>
      ${label}
      <select @change=${(event: Event) => onChange(valueOf(event) as Key)}>
        ${Object.entries<string>(options).map(
          ([key, name]) =>
            html`<option value=${key} .selected=${live(key === value)}>${name}</option>`,
        )}
      </select>
    </label>
  `;
}

export function tickField(
  label: string,
  value: boolean,
  onChange: (on: boolean) => void,
): TemplateResult {
  return html`
    <label class="tick">
      <input
        type="checkbox"
        .checked=${live(value)}
        @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
      />
      ${label}
    </label>
  `;
}

/** What there is to say at a place. main.ts has it spoken. */
export function messagesAt({ notice, refusals }: Editor, place?: Place): string {
  const shown = [...refusals, notice ?? []].flat().filter((each) => !place || each.place === place);
  const messages = shown.map(({ place, message }) =>
    place === 'address-bar' ? `${UNREAD} ${message}` : message,
  );
  return [...new Set(messages)].join(' ');
}

export function problem(editor: Editor, place: Place): TemplateResult {
  const { notice, refusals } = editor;
  const isNews = notice?.isRefusal === false && !refusals.some((each) => each.place === place);
  return html`<p
    class="problem ${place} ${isNews ? 'news' : ''}"
    .textContent=${messagesAt(editor, place)}
  ></p>`;
}
