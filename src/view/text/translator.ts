import { COLOR_NAMES } from '../../engine/rules/board.js';
import type { ColorLabels } from '../../engine/rules/color-labels.js';
import { labelsWith, type Palette } from '../../engine/settings/palette.js';
import { formatsFor } from './formats.js';
import { ENGLISH, type Message, type Messages } from './english.js';

type Values = Readonly<Record<string, string | number>>;

/** Texts in one language, which may be only some of them. */
export interface Catalog {
  readonly locale: string;
  readonly messages: Messages;
}

type Key = keyof Messages;

/** Words the game for one reader. */
export interface Translator {
  (key: Key, values?: Values): string;
  readonly locale: string;
  readonly number: (value: number) => string;
  /** Takes a date as YYYY-MM-DD. */
  readonly date: (date: string, format: Intl.DateTimeFormatOptions) => string;
  readonly list: (items: readonly string[]) => string;
  readonly labels: ColorLabels;
  readonly color: (id: number) => string;
  readonly letter: (id: number) => string;
}

/** Takes each text from the first catalog that has it, and from English failing that. A palette's names come first. */
export function createTranslator(catalogs: readonly Catalog[], palette: Palette = []): Translator {
  const english: Catalog = { locale: 'en', messages: ENGLISH };
  const sources = [...catalogs, english].map(({ locale, messages }) => ({
    locale,
    messages,
    formats: formatsFor(locale),
  }));
  const {
    locale,
    formats: { number, list },
  } = sources[0];

  const translate = (key: Key, values: Values = {}): string => {
    const { messages, formats } = sources.find(({ messages }) => isMessage(messages[key]))!;
    const message = messages[key]!;
    const formOf = (forms: Exclude<Message, string>): unknown =>
      forms[typeof values.count === 'number' ? formats.plural(values.count) : 'other'] ??
      forms.other;
    const text = typeof message === 'string' ? message : String(formOf(message));
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? number(value) : value;
    });
  };

  const letters = [...translate('letters')];
  const labels = labelsWith(palette, {
    names: COLOR_NAMES.map((key) => translate(key)),
    letters: COLOR_NAMES.map((_, id) => letters[id] ?? ENGLISH.letters[id]),
  });
  return Object.assign(translate, {
    locale,
    number,
    date: (date: string, format: Intl.DateTimeFormatOptions) =>
      new Date(date).toLocaleDateString(locale, { ...format, timeZone: 'UTC' }),
    list,
    labels,
    color: (id: number) => labels.names[id],
    letter: (id: number) => labels.letters[id],
  });
}

function isMessage(message: Message | undefined): boolean {
  return typeof message === 'string' || typeof message?.other === 'string';
}
