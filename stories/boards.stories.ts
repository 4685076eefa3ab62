import type { Meta } from '@storybook/web-components-vite';
import type { Args } from './support/args.js';
import { common, mistake, scene, WIDE } from './support/scene.js';

/** Write your own board, or generate one from a seed. The limit comes from a search. */
export default { ...common, title: 'Boards', tags: ['autodocs'], args: WIDE } satisfies Meta<Args>;

export const CustomBoard = scene(
  { board: 'BBCG/CGBG/GCCB/BGBC', slack: '1' },
  { width: 4, says: 'optimum is' },
);
export const Rectangle = scene({ seed: 'river', size: '9x4' }, { width: 9, height: 4 });
export const Easy = scene({ seed: 'level', difficulty: 'easy' }, { says: 'Pick colors' });
export const Medium = scene({ seed: 'level', difficulty: 'medium' }, { says: 'Pick colors' });
export const Hard = scene({ seed: 'level', size: '8', difficulty: 'hard' }, { width: 8 });
/** A large board's given limit is checked once play begins. */
export const UnwinnableLimit = scene(
  { seed: 'a', size: '14', colors: '6', limit: '17', steps: '2' },
  { played: 1, says: 'needs 20 moves' },
);
/** The check ends with no route within the limit, and no proof that there is none. */
export const LimitWithNoRouteFound = scene(
  { seed: 'h', size: '32', colors: '10', limit: '48', steps: '1' },
  { played: 1, says: 'found no route within 48 moves' },
);
export const Classic = scene(
  { seed: 'classic', size: '14', colors: '6' },
  { width: 14, says: 'Pick colors' },
);
export const TenColors = scene(
  { seed: 'ten', size: '7', colors: '10' },
  { width: 7, reads: 'Silver' },
);
/** Shapes mark the colors, for a player who does not read. */
export const Shapes = scene({ symbols: 'shapes', steps: '102' }, { played: 3, symbols: 'shapes' });
export const TenShapes = scene(
  { seed: 'ten', size: '7', colors: '10', symbols: 'shapes' },
  { width: 7, reads: 'Silver', symbols: 'shapes' },
);
/** A page points at tiles while the game goes on. */
export const HighlightInAGame = scene(
  { highlight: '2 10', steps: '1' },
  { played: 1, highlighted: [2, 10] },
);
/** The board waits behind a progress bar, and gets a limit that is not proven. */
export const Largest = scene(
  { seed: 'largest', size: '32', colors: '10' },
  { width: 32, says: 'best known' },
);

export const ErrorInTheBoard = mistake({ board: '01231/1132/20231' }, 'Row 2 has 4 tiles');
export const ErrorOfMarkup = mistake({ board: '<b>01</b>/10' }, 'is not a color');
export const ErrorInANumber = mistake({ limit: 'abc' }, 'limit must be');
export const ErrorInTheSize = mistake({ seed: 'a', size: '1000' }, 'at most 32');
export const ErrorOfTooManyColors = mistake({ seed: 'a', size: '2', colors: '5' }, 'too small');
export const ErrorInTheDifficulty = mistake(
  { seed: 'a', size: '12', difficulty: 'hard' },
  'sides of 4 to 10',
);
export const ErrorInTheMoves = mistake({ mode: 'diagram', moves: 'C B B' }, 'Move 3');
export const ErrorInTheMode = mistake({ mode: 'easy' }, 'mode must be');
export const ErrorInTheSymbols = mistake({ symbols: 'dots' }, 'letters or shapes');
export const ErrorInTheHighlight = mistake({ highlight: '3 25' }, 'from 0 to 24');
export const ErrorOfALowLimit = mistake({ limit: '7' }, 'needs 8 moves');
/** Players meet this error too, so it is in their language. */
export const ErrorOfALowLimitInGerman = mistake({ limit: '7', lang: 'de' }, 'braucht 8 Züge');
export const ErrorOfAConflict = mistake({ limit: '9', slack: '1' }, 'cannot go with');
export const ErrorOfAMissingSeed = mistake({ size: '7' }, 'needs a seed');
