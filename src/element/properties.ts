import { PRESENTATION_NAMES, type PresentationSettings } from '../engine/settings/presentation.js';
import { PuzzleError } from '../engine/puzzle-error.js';
import { SETTING_NAMES, type Settings } from '../engine/settings/settings.js';

/** The properties that configure a widget, as they were set: any value may be of any type. */
export type Properties = Readonly<
  Record<
    keyof Settings | keyof PresentationSettings | 'palette' | 'persist' | 'storageKey',
    unknown
  >
>;

/** Each of the element's own properties, with what it reads when it is not set. */
export const UNSET: ReadonlyMap<PropertyKey, unknown> = new Map<PropertyKey, unknown>([
  ...[...SETTING_NAMES, ...PRESENTATION_NAMES].map((name) => [name, null] as const),
  ['palette', null],
  ['persist', false],
  ['storageKey', null],
  ['messages', null],
]);

/** These follow their attributes, as an `<input>`'s do. */
export const FORM_NAMES: readonly string[] = ['name', 'required', 'disabled'];

/** Each of these properties as its attribute would spell it. */
export function textsOf<Name extends keyof Properties>(
  properties: Properties,
  names: readonly Name[],
): Partial<Record<Name, string>> {
  const texts = names.map((name) => [name, asText(name, properties[name])]);
  return Object.fromEntries(texts) as Record<Name, string>;
}

/** Reads a boolean property. An empty string is what its attribute looks like when it is present. */
export function isOn(value: unknown): boolean {
  return Boolean(value) || value === '';
}

/** A property's value as its attribute would spell it. */
export function asText(name: string, value: unknown): string {
  if (value == null) return '';
  const isPlain = typeof value !== 'object' && typeof value !== 'function';
  // JSON keeps the rows of a nested array, which `String` would run together.
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- objects take the other branch
  const text = isPlain ? String(value) : asJson(value);
  if (text !== undefined) return text;
  throw new PuzzleError('not-text', `${name} cannot be read: give it as text or a number.`);
}

/** Undefined for what JSON cannot hold, such as a function or an object that contains itself. */
function asJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}
