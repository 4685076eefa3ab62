import { allowsDifficulty } from '../../engine/generate/recipe.js';

export const BLOCK_NAME = 'flood-it-5x5/puzzle';

/** The attributes that a shortcode writes as name="value", and that go to the element. */
export const TEXT_ATTRIBUTES = [
  'board',
  'seed',
  'size',
  'colors',
  'difficulty',
  'limit',
  'slack',
  'mode',
  'moves',
  'step',
  'highlight',
  'symbols',
  'palette',
  'storage-key',
  'share-url',
  'lang',
  'id',
] as const;

export type TextName = (typeof TEXT_ATTRIBUTES)[number];

/** These are text where they were typed, or where a number cannot hold them, as with a size of 7x5. */
type NumberName = 'size' | 'colors' | 'limit' | 'slack' | 'step';

type Settings = { [Name in TextName]?: Name extends NumberName ? number | string : string };

/** As block.json declares them. */
export interface Attributes extends Settings {
  persist?: boolean;
  /** What was not understood in the shortcode that the block was made from. */
  unknownWords?: string[];
}

/** Written into the post and not left to defaults, so no later release changes its boards. */
export const NEW_DAILY = {
  seed: 'daily',
  size: 5,
  colors: 4,
  difficulty: 'medium',
  persist: true,
} satisfies Attributes;

export function canHaveDifficulty(attributes: Attributes): boolean {
  const { size = NEW_DAILY.size, colors = NEW_DAILY.colors } = attributes;
  const [width = 0, height = width] = String(size).split(/x/i).map(Number);
  return allowsDifficulty({ width, height, colors: Number(colors) });
}

/** A new size or number of colors. The difficulty goes when it leaves the range, and comes back. */
export function reshaped(before: Attributes, change: Attributes, difficulty?: string): Attributes {
  const isInRange = canHaveDifficulty({ ...before, ...change });
  return { ...change, difficulty: isInRange ? difficulty : undefined };
}

export function isFigure({ mode }: Attributes): boolean {
  return mode === 'diagram' || mode === 'replay';
}
