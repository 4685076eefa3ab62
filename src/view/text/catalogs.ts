import { translations } from '../../translations.js';
import { ENGLISH, type Messages } from './english.js';
import type { Catalog } from './translator.js';

/** The loaded texts for a `lang` attribute, best first. */
export function catalogsFor(lang: string, overrides: Messages | null = null): Catalog[] {
  const { baseName, language } = localeOf(lang);
  const loaded = translations();
  const candidates = [overrides, loaded[baseName], loaded[language], language === 'en' && ENGLISH];
  return candidates.flatMap((messages) => (messages ? [{ locale: baseName, messages }] : []));
}

function localeOf(lang: string): Intl.Locale {
  try {
    // Some blog engines write "pt_BR". Anything else that is no language tag gets English.
    return new Intl.Locale(lang.trim().replaceAll('_', '-'));
  } catch {
    return new Intl.Locale('en');
  }
}
