// Reads what widgets show, and compares it with what they should.
import { isDeepStrictEqual } from 'node:util';
import { lastingFaults } from './lasting.js';

/** Runs in the page. */
function read(games) {
  return games.map((game) => {
    const root = game.shadowRoot;
    const part = (name) => root.querySelector(`[part~=${name}]`);
    const textOf = (nodes) =>
      nodes
        .map((node) => node?.textContent)
        .join(' ')
        .replace(/\s+/g, ' ');
    const paintOf = (node) => {
      const { backgroundColor, color, borderRadius } = getComputedStyle(node);
      return [backgroundColor, color, borderRadius].join();
    };
    const symbolOf = (tile) =>
      getComputedStyle(tile, '::after').clipPath === 'none' ? 'letters' : 'shapes';
    return {
      ...game.state,
      played: game.state?.history.length,
      error: game.error,
      says: textOf([part('status')]),
      reads: textOf([...root.children]),
      slotted: [...game.children]
        .filter((child) => child.checkVisibility())
        .map((child) => child.textContent),
      symbols: part('tile') && symbolOf(part('tile')),
      highlighted: [...root.querySelectorAll('[part~=tile]')].flatMap((tile, index) =>
        tile.part.contains('highlight') ? [index] : [],
      ),
      step: game.step,
      isBusy: !game.hasUpdated || root.querySelector('progress') !== null,
      isLessonOpen: part('optimal')?.ariaExpanded === 'true',
      areRulesOpen: part('rules')?.open ?? false,
      isWide: game.offsetWidth >= 600,
      paint: [...new Set([...root.querySelectorAll('[part~=tile]')].map(paintOf))],
      pageStyle: game.parentElement.getAttribute('style'),
    };
  });
}

export const shownIn = (page, scope) => page.$$eval(`${scope} flood-it-5x5`, read);

/** The shipped script's templates have lost their spaces, and Storybook's have not. */
const squeeze = (text) => text.replaceAll(' ', '');

function differences(shown, expected) {
  if (!shown) return ['there is no widget'];
  return Object.entries({ isBusy: false, ...expected }).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const isPhrase = name === 'says' || name === 'reads';
    if (
      isPhrase
        ? squeeze(shown[name]).includes(squeeze(value))
        : isDeepStrictEqual(shown[name], value)
    )
      return [];
    return `${name} is ${JSON.stringify(shown[name])}, not ${JSON.stringify(value)}`;
  });
}

/**
 * How the widgets in `scope` differ from `expected`, which is one description for all of them or
 * one for each.
 */
export function faultsIn(page, scope, expected) {
  return lastingFaults(async () => {
    const shown = await shownIn(page, scope);
    const each = Array.isArray(expected)
      ? expected
      : (shown.length ? shown : [0]).map(() => expected);
    const faults = each.flatMap((one, index) => differences(shown[index], one));
    const isSearching = await page.$$eval('flood-it-5x5', (games) =>
      games.some(({ shadowRoot }) => shadowRoot?.querySelector('progress')),
    );
    return { faults, isSearching };
  });
}
