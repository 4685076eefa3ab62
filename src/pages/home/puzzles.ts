/** The element's attributes, by name. */
export type Attributes = Readonly<Record<string, string>>;

export type PuzzleName = 'original' | 'today' | 'easy' | 'medium' | 'hard' | 'classic';

interface Puzzle {
  readonly attributes: Attributes;
  /** Whether each visit makes a new board, from a seed that the address then holds. */
  readonly isGenerated: boolean;
  /** Where a win leads. */
  readonly next: PuzzleName;
}

export const PUZZLES: Readonly<Record<PuzzleName, Puzzle>> = {
  original: { attributes: {}, isGenerated: false, next: 'medium' },
  today: {
    attributes: { seed: 'daily', difficulty: 'medium', persist: '', 'storage-key': 'daily' },
    isGenerated: false,
    next: 'medium',
  },
  easy: { attributes: { difficulty: 'easy' }, isGenerated: true, next: 'medium' },
  medium: { attributes: { difficulty: 'medium' }, isGenerated: true, next: 'hard' },
  hard: { attributes: { difficulty: 'hard' }, isGenerated: true, next: 'hard' },
  // Hardly anyone finds the shortest route on a board of this size.
  classic: {
    attributes: { size: '14', colors: '6', slack: '5' },
    isGenerated: true,
    next: 'classic',
  },
};

/** One board: a puzzle, with its seed if it is a generated one. */
export interface Choice {
  readonly puzzle: PuzzleName;
  readonly seed?: string;
}

/** A seed goes into the snippet as it is, and `daily` would make a daily of any puzzle. */
const USABLE_SEED = /^(?!daily$)[\w-]{1,24}$/i;

const newSeed = (): string => Math.random().toString(36).slice(2, 7);

/** Reads a query such as `?puzzle=hard&seed=k3x9a`. An unknown puzzle is the original. */
export function choiceIn(query: string): Choice {
  const parameters = new URLSearchParams(query);
  const name = parameters.get('puzzle') ?? '';
  const puzzle = Object.hasOwn(PUZZLES, name) ? (name as PuzzleName) : 'original';
  if (!PUZZLES[puzzle].isGenerated) return { puzzle };
  const seed = parameters.get('seed') ?? '';
  return { puzzle, seed: USABLE_SEED.test(seed) ? seed : newSeed() };
}

export const queryOf = (choice: Choice): string => `?${new URLSearchParams({ ...choice })}`;

export const attributesOf = ({ puzzle, seed }: Choice): Attributes => ({
  ...(seed && { seed }),
  ...PUZZLES[puzzle].attributes,
});
