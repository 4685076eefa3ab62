import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor, Place } from '../editor.js';
import { NUMBER_FIELDS, type NumberLabel } from '../number-fields.js';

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
      ${label}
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
  const nextLabel = (event.target as Element).closest('label')!.nextElementSibling;
  (nextLabel as HTMLLabelElement).control!.focus();
}

export function actionButton(
  label: string,
  onClick: () => void,
  isDisabled = false,
): TemplateResult {
  return html`<button aria-disabled=${isDisabled} @click=${onClick}>${label}</button>`;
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

export function problem({ notice, refusals }: Editor, place: Place): TemplateResult {
  const lead = place === 'address-bar' ? 'The design in this address could not be read. ' : '';
  const shown = [...refusals, notice ?? []].flat().filter((each) => each.place === place);
  const messages = shown.map(({ message }) => lead + message);
  const isNews = shown.length > 0 && !shown.some(({ isRefusal }) => isRefusal);
  return html`
    <p
      class="problem ${place} ${isNews ? 'news' : ''}"
      role="alert"
      .textContent=${messages.join(' ')}
    ></p>
  `;
}
