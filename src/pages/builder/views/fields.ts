import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor, Place } from '../editor.js';

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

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

/** Reports on change, not on input: the 1 on the way to 14 must not cut a painted board down. */
export function numberField(
  label: string,
  value: number,
  [min, max]: readonly [number, number],
  accept: (text: string) => boolean,
): TemplateResult {
  // The message quotes a refused value, and the field goes back to the one that is in force.
  const onChange = (event: Event): void => {
    if (!accept(valueOf(event))) (event.target as HTMLInputElement).value = String(value);
  };
  return html`
    <label>
      ${label}
      <input type="number" min=${min} max=${max} .value=${String(value)} @change=${onChange} />
    </label>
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
          ([key, name]) => html`<option value=${key} .selected=${key === value}>${name}</option>`,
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

export function problem({ problem }: Editor, place: Place): TemplateResult {
  const lead = place === 'address-bar' ? 'The design in this address could not be read. ' : '';
  const text = problem?.place === place ? lead + problem.message : '';
  return html`<p class="problem" role="alert">${text}</p>`;
}
