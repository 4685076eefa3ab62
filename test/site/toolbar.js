// The toolbar's theme, language and symbols must reach every widget, and leave it readable.
import { lastingFaults } from './lasting.js';

export const OTHER_SETTINGS = { theme: 'dark', lang: 'fr', symbols: 'shapes' };

const LEAST_CONTRAST = 4.5;

/** Runs in the page. */
function read(games) {
  const luminanceOf = (color) => {
    const [red, green, blue] = color.match(/[\d.]+/g).map((value) => (value / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const backdropOf = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor.startsWith('rgba') ? backdropOf(element.parentElement) : backgroundColor;
  };
  return games
    .filter(({ hasUpdated }) => hasUpdated)
    .map((game) => {
      const text = luminanceOf(getComputedStyle(game).color);
      const backdrop = luminanceOf(backdropOf(game));
      const hasOwnPage = game.parentElement.style.background !== '';
      const shown = game.shadowRoot.querySelector('.frame');
      return {
        contrast: (Math.max(text, backdrop) + 0.05) / (Math.min(text, backdrop) + 0.05),
        theme: hasOwnPage ? undefined : backdrop < 0.2 ? 'dark' : 'light',
        lang: game.shadowRoot.querySelector('[lang]').lang,
        symbols: game.error ? undefined : shown.matches('.shapes') ? 'shapes' : 'letters',
      };
    });
}

function differences(widgets, settings) {
  if (!widgets.length) return ['there is no widget'];
  return widgets.flatMap(({ contrast, ...shown }) => [
    ...(contrast < LEAST_CONTRAST ? [`its text has a contrast of ${contrast.toFixed(1)}`] : []),
    ...Object.entries(shown)
      .filter(([name, value]) => value !== settings[name])
      .map(([name, value]) => `${name} is ${value}, not ${settings[name]}`),
  ]);
}

/**
 * How the widgets in `scope`, of a page or a frame, differ from the toolbar's `settings`. A docs page
 * draws them anew after a switch, so they are given a few seconds.
 */
export function toolbarFaults(page, scope, settings) {
  return lastingFaults(async () => ({
    faults: differences(await page.$$eval(`${scope} flood-it-5x5`, read), settings),
  }));
}
