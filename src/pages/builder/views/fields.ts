import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { PuzzleError } from '../../../engine/puzzle-error.js';
import type { Editor, Place } from '../editor.js';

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
export function numberField(
  editor: Editor,
  label: string,
  value: number,
  accept: (text: string) => void,
): TemplateResult {
  const refusal = editor.refused.get(label);
  const onChange = (event: Event): void => {
    const text = valueOf(event);
    try {
      accept(text);
      editor.refused.delete(label);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      editor.refused.set(label, { text, message: error.message });
      editor.changed();
    }
  };
  return html`
    <label class="number">
      ${label}
      <input
        type="number"
        aria-invalid=${refusal !== undefined}
        .value=${refusal?.text ?? String(value)}
        @change=${onChange}
      />
    </label>
  `;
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

export function problem({ problem, refused }: Editor, place: Place): TemplateResult {
  const lead = place === 'address-bar' ? 'The design in this address could not be read. ' : '';
  const messages = place === 'board' ? [...refused.values()].map(({ message }) => message) : [];
  if (problem?.place === place) messages.push(lead + problem.message);
  return html`<p class="problem ${place}" role="alert">${messages.join(' ')}</p>`;
}
