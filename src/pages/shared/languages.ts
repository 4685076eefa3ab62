import { translations } from '../../translations.js';

// The files in src/lang are the one list of languages.
import.meta.glob('../../lang/*.ts', { eager: true });

/** English, then each translation. Importing this module loads them all. */
export const LANGUAGE_CODES: readonly string[] = ['en', ...Object.keys(translations())];
