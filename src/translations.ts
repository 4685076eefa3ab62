import type { Messages } from './view/text/english.js';

// Language files and the widget may be separate scripts, loaded in any order and more than once.
// They meet at this name: a symbol on the global object, and an event when a language arrives.
export const LANGUAGE_ADDED = 'flood-it-5x5:languages';

type Registry = Record<string, Messages | undefined>;

export function translations(): Registry {
  const shared = globalThis as unknown as Record<symbol, Registry | undefined>;
  return (shared[Symbol.for(LANGUAGE_ADDED)] ??= {});
}

export function addTranslation(language: string, messages: Required<Messages>): void {
  translations()[language] = messages;
  // On a server there is no one to tell.
  globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));
}
