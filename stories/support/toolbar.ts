import type { DocsContextProps } from '@storybook/addon-docs/blocks';
import type { Preview } from '@storybook/web-components-vite';
import type { ThemeName } from '../../.storybook/themes.js';
import type { Symbols } from '../../src/engine/settings/presentation.js';
import { LANGUAGE_CODES } from '../../src/pages/shared/languages.js';

/** What the toolbar's three switches are set to. Storybook calls these its globals. */
export type Toolbar = {
  readonly theme: ThemeName;
  readonly lang: string;
  readonly symbols: Symbols;
};

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const globalTypes: Preview['globalTypes'] = {
  theme: {
    description: 'A light or a dark page',
    toolbar: {
      dynamicTitle: true,
      items: [
        { value: 'light', title: 'Light', icon: 'sun' },
        { value: 'dark', title: 'Dark', icon: 'moon' },
      ],
    },
  },
  lang: {
    description: 'The language of the widget',
    toolbar: {
      dynamicTitle: true,
      icon: 'globe',
      items: LANGUAGE_CODES.map((value) => ({ value, title: languageNames.of(value)! })),
    },
  },
  symbols: {
    description: 'What marks each color',
    toolbar: {
      dynamicTitle: true,
      items: [
        { value: 'letters', title: 'Letters', icon: 'bold' },
        { value: 'shapes', title: 'Shapes', icon: 'starhollow' },
      ],
    },
  },
};

/** Storybook hands its globals to stories, and has no public way for a page that has none. */
export function toolbarOf(context: DocsContextProps): Toolbar {
  const { store } = context as unknown as { store: { userGlobals: { get(): Toolbar } } };
  return store.userGlobals.get();
}

/** The colors of each theme are in preview-head.html. */
export function applyTheme({ theme }: Toolbar): void {
  document.documentElement.dataset.theme = theme;
}

/** Gives the toolbar's language and symbols to each widget in the HTML that has none of its own. */
export function withToolbar(html: string, { lang, symbols }: Toolbar): string {
  const chosen = [
    ...(lang === 'en' ? [] : [['lang', lang]]),
    ...(symbols === 'letters' ? [] : [['symbols', symbols]]),
  ];
  return html.replace(/<flood-it-5x5\b(?:"[^"]*"|[^">])*/g, (tag) =>
    chosen.reduce(
      (text, [name, value]) => (text.includes(` ${name}=`) ? text : `${text} ${name}="${value}"`),
      tag,
    ),
  );
}
