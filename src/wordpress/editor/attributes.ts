import { allowsDifficulty } from '../../engine/recipe.js';

/** As block.json declares them. */
export interface Attributes {
  board?: string;
  seed?: string;
  size?: number;
  colors?: number;
  difficulty?: string;
  mode?: string;
  moves?: string;
  symbols?: string;
  persist?: boolean;
}

/** Written into the post and not left to defaults, so no later release changes its boards. */
export const NEW_DAILY = {
  board: undefined,
  seed: 'daily',
  size: 5,
  colors: 4,
  difficulty: 'medium',
  persist: true,
} satisfies Attributes;

/** The element refuses a board together with any of the generator's settings. */
export const OWN_BOARD: Attributes = {
  seed: undefined,
  size: undefined,
  colors: undefined,
  difficulty: undefined,
};

export function canHaveDifficulty(attributes: Attributes): boolean {
  const { size = NEW_DAILY.size, colors = NEW_DAILY.colors } = attributes;
  return allowsDifficulty({ width: size, height: size, colors });
}

/** A new size or number of colors. The difficulty goes when it leaves the range, and comes back. */
export function reshaped(before: Attributes, change: Attributes, difficulty?: string): Attributes {
  const isInRange = canHaveDifficulty({ ...before, ...change });
  return { ...change, difficulty: isInRange ? difficulty : undefined };
}

export function isFigure({ mode }: Attributes): boolean {
  return mode === 'diagram' || mode === 'replay';
}

/** A figure keeps one board: on tomorrow's, its moves would not fit. */
export function inMode(mode: string): Attributes {
  return isFigure({ mode }) ? { mode, ...OWN_BOARD } : { mode };
}
