import LADDER from './ladder.json' with { type: 'json' };

/** The element's attributes, by name. */
export type Attributes = Readonly<Record<string, string | undefined>>;

export type PuzzleName = 'original' | 'ladder' | 'today' | 'easy' | 'medium' | 'hard' | 'classic';

interface Puzzle {
  readonly attributes: Attributes;
  /** Shown under the game. */
  readonly about: string;
  /** Whether it has any number of boards, each from a seed that the address then holds. */
  readonly isGenerated?: boolean;
  /** The level of the ladder that a win opens. */
  readonly opens?: number;
}

/** Each of the ladder's boards takes more moves than the last, and is won less often by luck. */
export const TOP_LEVEL = LADDER.length;
/** The first level that is harder than the original. */
const ABOVE_THE_ORIGINAL = 6;

export const PUZZLES: Readonly<Record<PuzzleName, Puzzle>> = {
  original: {
    attributes: {},
    about: 'Eight moves, and a search proves that seven cannot do it.',
    opens: ABOVE_THE_ORIGINAL,
  },
  ladder: { attributes: {}, about: `${TOP_LEVEL} levels, each harder than the last.` },
  today: {
    attributes: { seed: 'daily', difficulty: 'medium', persist: '', 'storage-key': 'daily' },
    about: 'A new board each day, and the same for everyone.',
    opens: ABOVE_THE_ORIGINAL,
  },
  easy: {
    attributes: { difficulty: 'easy' },
    about: 'Taking the most tiles each time can win.',
    isGenerated: true,
    opens: 5,
  },
  medium: {
    attributes: { difficulty: 'medium' },
    about: 'You must pass up the biggest gain once.',
    isGenerated: true,
    opens: ABOVE_THE_ORIGINAL,
  },
  hard: {
    attributes: { difficulty: 'hard' },
    about: 'You must pass up the biggest gain twice or more.',
    isGenerated: true,
    opens: ABOVE_THE_ORIGINAL,
  },
  // Hardly anyone finds the shortest route on a board of this size.
  classic: {
    attributes: { size: '14', colors: '6', slack: '5' },
    about: 'The classic size, with five moves to spare.',
    isGenerated: true,
  },
};

/** One board: a puzzle, with its seed if it is a generated one, or its level of the ladder. */
export interface Choice {
  readonly puzzle: PuzzleName;
  readonly seed?: string;
  readonly level?: number;
}

/** A seed goes into the snippet as it is, and `daily` would make a daily of any puzzle. */
export const isSeed = (text: unknown): text is string =>
  typeof text === 'string' && /^(?!daily$)[\w-]{1,24}$/i.test(text);

export const isLevel = (level: unknown): level is number =>
  typeof level === 'number' && level - 1 in LADDER;

export const newSeed = (): string => Math.random().toString(36).slice(2, 7);

export function queryOf({ puzzle, seed, level }: Choice): string {
  return `?${new URLSearchParams({ puzzle, ...(seed && { seed }), ...(level && { level: String(level) }) })}`;
}

export const attributesOf = ({ puzzle, seed, level }: Choice): Attributes => ({
  ...(seed && { seed }),
  ...(level && LADDER[level - 1]),
  ...PUZZLES[puzzle].attributes,
});
