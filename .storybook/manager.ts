import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { PREFERRED_THEME, THEMES, type ThemeName } from './themes.js';

// Under the story, the panel would hide the palette on a laptop.
addons.setConfig({
  panelPosition: 'right',
  navSize: 250,
  rightPanelWidth: 440,
  theme: THEMES[PREFERRED_THEME],
});

addons.register('flood-it-5x5/theme', (api) => {
  api.on(GLOBALS_UPDATED, ({ userGlobals }: { userGlobals: { theme: ThemeName } }) =>
    api.setOptions({ theme: THEMES[userGlobals.theme] }),
  );
});
