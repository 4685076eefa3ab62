import { create } from 'storybook/theming/create';
import { homeLink } from '../scripts/site-header.js';

const BRAND = {
  // Storybook is a folder of the site. With no image, it takes the title as HTML.
  brandTitle: homeLink('../'),
  brandImage: null,
  brandUrl: null,
  fontBase: 'Inter, system-ui, sans-serif',
};

/** Storybook's own sidebar, panels and docs pages, in the site's colors. */
export const THEMES = {
  light: create({
    ...BRAND,
    base: 'light',
    colorSecondary: '#2346c8',
    barSelectedColor: '#2346c8',
    textColor: '#15182b',
    appBg: '#f0f1f5',
  }),
  dark: create({
    ...BRAND,
    base: 'dark',
    textColor: '#eef0fa',
    appBg: '#1b1f3b',
    appContentBg: '#10132a',
    appPreviewBg: '#10132a',
    barBg: '#1b1f3b',
    inputBg: '#10132a',
    buttonBg: '#1b1f3b',
  }),
};

export type ThemeName = keyof typeof THEMES;

export const PREFERRED_THEME: ThemeName = matchMedia('(prefers-color-scheme: dark)').matches
  ? 'dark'
  : 'light';
