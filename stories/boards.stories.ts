import type { Meta } from '@storybook/web-components-vite';
import heldSearch from './html/held-search.html?raw';
import type { Args } from './support/args.js';
import { handwritten } from './support/handwritten.js';
import { common, scene, WIDE } from './support/scene.js';

/** Write your own board, or generate one from a `seed`. The widget searches for the shortest route, and makes that the limit. */
export default {
  ...common,
  title: 'Boards',
  tags: ['autodocs'],
  args: { ...WIDE, mode: 'challenge' },
} satisfies Meta<Args>;

/** Each letter is a color, and `/` ends a row. `slack="1"` allows one move more than the fewest. */
export const WrittenBoard = scene(
  { board: 'BBCG/CGBG/GCCB/BGBC', slack: 1 },
  { width: 4, says: 'optimum is' },
);
/** `limit` sets the number of moves yourself. */
export const GivenLimit = scene({ limit: 10 }, { limit: 10, says: 'The optimum is 8' });
/** `highlight` puts a ring on tiles, so that your text can point at them while the game goes on. */
export const HighlightedTiles = scene(
  { highlight: '2 10', steps: '1' },
  { played: 1, highlighted: [2, 10] },
);
export const Rectangle = scene({ seed: 'river', size: '9x4' }, { width: 9, height: 4 });
export const Easy = scene({ seed: 'level', difficulty: 'easy' }, { says: 'Pick colors' });
export const Medium = scene({ seed: 'level', difficulty: 'medium' }, { says: 'Pick colors' });
export const Hard = scene({ seed: 'level', size: '8', difficulty: 'hard' }, { width: 8 });
export const TenColors = scene(
  { seed: 'ten', size: '7', colors: 10 },
  { width: 7, reads: 'Silver' },
);
export const Classic = scene(
  { seed: 'classic', size: '14', colors: 6 },
  { width: 14, says: 'Pick colors' },
);
/** A large board waits behind a progress bar until the search has found its limit. This story holds the search still. */
export const Searching = handwritten(heldSearch, {
  isBusy: true,
  says: 'Searching for the shortest route',
});
/** At 32×32 the search cannot prove that its route is the shortest, so the limit is marked "Best known". */
export const Largest = scene(
  { seed: 'largest', size: '32', colors: 10 },
  { width: 32, says: 'best known' },
);
/** On a large board, a `limit` is checked once play begins. This one is proven too low, and the player is told. */
export const UnwinnableLimit = scene(
  { seed: 'a', size: '14', colors: 6, limit: 17, steps: '2' },
  { played: 1, says: 'needs 20 moves' },
);
/** The search finds no route within this `limit`, but cannot rule one out. */
export const DoubtfulLimit = scene(
  { seed: 'h', size: '32', colors: 10, limit: 48, steps: '1' },
  { played: 1, says: 'found no route within 48 moves' },
);
