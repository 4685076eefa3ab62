import type { KeyZone } from '../../view/key-zone.js';

/** What a key asks for. A number is a place in the palette, from 0. */
export type Intent =
  number | 'previous' | 'next' | 'space' | 'enter' | 'undo' | 'close' | 'first' | 'last';

const INTENTS: Readonly<Record<string, Intent | undefined>> = {
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
  ArrowRight: 'next',
  ArrowDown: 'next',
  ' ': 'space',
  Enter: 'enter',
  Backspace: 'undo',
  Delete: 'undo',
  Escape: 'close',
  Home: 'first',
  End: 'last',
};

export function intentOf({ key, code, ctrlKey, altKey, metaKey }: KeyboardEvent): Intent | null {
  if (ctrlKey || altKey || metaKey) return null;
  // On layouts such as AZERTY the number row types other characters, so its place counts too.
  const digit = /^(\d)$/.exec(key) ?? /^Digit(\d)$/.exec(code);
  return digit ? (Number(digit[1]) + 9) % 10 : (INTENTS[key] ?? null);
}

/** The path is asked, since a host's button in a slot has other parents in its own tree. */
export function isInZone(event: Event, zone: KeyZone): boolean {
  const path = event.composedPath();
  const inside = path.slice(0, path.indexOf(event.currentTarget!));
  return inside.some((node) => (node as Partial<HTMLElement>).dataset?.keys === zone);
}

/** On a button that has opened a route or the rules. */
export function isAtOpener({ target }: Event): boolean {
  return (target as Element).matches('[aria-expanded=true], .rules[open] summary');
}

/** Within a route's view, or on the button that has opened one. */
export function isAtRoute(event: Event): boolean {
  return isInZone(event, 'lesson') || (event.target as Element).matches('[aria-expanded=true]');
}
