/** A language's rules for numbers and lists. */
export interface Formats {
  readonly plural: (count: number) => Intl.LDMLPluralRule;
  readonly number: (value: number) => string;
  readonly list: (items: readonly string[]) => string;
}

/** `Intl` objects are slow to make, so each is made when it is first needed, and a page's widgets share them. */
const formatsByLocale = new Map<string, Formats>();

export function formatsFor(locale: string): Formats {
  const formats = formatsByLocale.get(locale) ?? createFormats(locale);
  formatsByLocale.set(locale, formats);
  return formats;
}

function createFormats(locale: string): Formats {
  let plurals: Intl.PluralRules, numbers: Intl.NumberFormat, lists: Intl.ListFormat;
  return {
    plural: (count) => (plurals ??= new Intl.PluralRules(locale)).select(count),
    number: (value) =>
      isPlain(value, locale)
        ? String(value)
        : (numbers ??= new Intl.NumberFormat(locale)).format(value),
    list: (items) => (lists ??= new Intl.ListFormat(locale)).format(items),
  };
}

/** A page's first `NumberFormat` takes 20 ms, and a first board has no number that needs one. */
function isPlain(value: number, locale: string): boolean {
  return /^\d{1,3}$/.test(String(value)) && /^(en|es|fr|de)\b/.test(locale);
}
