import type { Palette } from '../../engine/settings/palette.js';
import { translations } from '../../translations.js';
import { catalogsFor } from '../../view/text/catalogs.js';
import { createTranslator, type Translator } from '../../view/text/translator.js';

// The files in src/lang are the one list of languages.
import.meta.glob('../../lang/*.ts', { eager: true });

/** English, then each translation. Importing this module loads them all. */
export const LANGUAGE_CODES: readonly string[] = ['en', ...Object.keys(translations())];

/** The words and letters that a game has in this language, and under this palette. */
export function translatorFor(lang: string, palette: Palette): Translator {
  return createTranslator(catalogsFor(lang), palette);
}
