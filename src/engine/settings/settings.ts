import { MAX_COLORS, MIN_COLORS, type Board } from '../rules/board.js';
import { MAX_MOVES, practiceOn, type Puzzle } from '../rules/game.js';
import { seededBoard } from '../generate/seeded-board.js';
import { readLimit } from '../notation/game-id.js';
import { readWholeNumber } from '../notation/number.js';
import { parsePuzzle } from '../notation/parse.js';
import { PuzzleError, quote } from '../puzzle-error.js';
import { readDifficulty, type Recipe } from '../generate/recipe.js';

export const DEFAULT_BOARD = '01231/11320/20231/32102/13023';

const RECIPE_NAMES = ['seed', 'size', 'colors', 'difficulty'] as const;

export const SETTING_NAMES = ['board', ...RECIPE_NAMES, 'limit', 'slack', 'mode', 'moves'] as const;

/** What an author wrote. Blank means unset. */
export type Settings = Partial<Record<(typeof SETTING_NAMES)[number], string>>;

/** A challenge whose limit is left to the solver: its shortest route, and `slack` moves more. */
export interface UnsolvedChallenge {
  readonly mode: 'challenge';
  readonly board: Board;
  readonly slack: number;
}

/** A picture of a route, and no game. */
export interface FigureRequest {
  readonly mode: 'diagram' | 'replay';
  readonly board: Board;
  /** As the author wrote them. They can be read only against the final board. */
  readonly moves: string;
}

/** What the author asked for. */
export type PuzzleRequest = Puzzle | UnsolvedChallenge;

const MODES = ['challenge', 'practice', 'diagram', 'replay'] as const;

/**
 * A board with a difficulty takes a search. Until then, the seed's plain board stands in for it.
 * @param today The date that the seed `daily` stands for.
 */
export function readSettings(settings: Settings, today: string): PuzzleRequest | FigureRequest {
  const modeText = settings.mode?.trim().toLowerCase() || 'challenge';
  const mode = MODES.find((name) => name === modeText);
  if (!mode) {
    throw new PuzzleError(
      'mode',
      `mode must be one of ${MODES.join(', ')}, not ${quote(modeText)}.`,
    );
  }
  const { board, limit: ownLimit } = readBoard(settings, today);
  if (mode === 'practice') return practiceOn(board);
  if (mode !== 'challenge') {
    return { mode, board, moves: settings.moves?.trim() || (mode === 'replay' ? 'optimal' : '') };
  }

  const limit = isSet(settings.limit) ? readLimit(settings.limit) : ownLimit;
  const slack = isSet(settings.slack)
    ? readWholeNumber('slack', settings.slack, 0, MAX_MOVES)
    : null;
  if (limit === null) return { mode, board, slack: slack ?? 0 };
  if (slack === null) return { mode, board, limit };
  throw new PuzzleError('conflict', `slack cannot go with a given limit (${limit}); remove one.`);
}

/** The limit when the author gave none. */
export function limitWithSlack(shortest: number, slack: number): number {
  return Math.min(shortest + slack, MAX_MOVES);
}

export function isFigureMode(mode: unknown): boolean {
  return typeof mode === 'string' && ['diagram', 'replay'].includes(mode.trim().toLowerCase());
}

export function isDaily(seed: string): boolean {
  return seed.trim().toLowerCase() === 'daily';
}

/** The reader's own date, as YYYY-MM-DD. */
export function localDate(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function readBoard(settings: Settings, today: string): Puzzle {
  const recipe = readRecipe(settings, today);
  if (!recipe) return parsePuzzle(isSet(settings.board) ? settings.board : DEFAULT_BOARD);
  return practiceOn(seededBoard(recipe.seed, recipe.width, recipe.height, recipe.colors));
}

/** Null unless the board is a generated one. */
export function readRecipe(settings: Settings, today: string): Recipe | null {
  const { board, seed, size, colors, difficulty } = settings;
  const generated = RECIPE_NAMES.find((name) => isSet(settings[name]));
  if (!generated) return null;
  if (isSet(board)) {
    throw new PuzzleError('conflict', `${generated} cannot go with board; remove one.`);
  }
  if (!isSet(seed)) throw new PuzzleError('conflict', `${generated} needs a seed.`);

  const [width, height] = isSet(size) ? readSize(size) : [5, 5];
  const count = isSet(colors) ? readWholeNumber('colors', colors, MIN_COLORS, MAX_COLORS) : 4;
  const recipe = { seed: isDaily(seed) ? today : seed.trim(), width, height, colors: count };
  return isSet(difficulty) ? { ...recipe, difficulty: readDifficulty(difficulty, recipe) } : recipe;
}

function readSize(text: string): [number, number] {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim());
  if (match) return [Number(match[1]), Number(match[2] ?? match[1])];
  throw new PuzzleError('size', `size must look like 7 or 7x5, not ${quote(text)}.`);
}

function isSet(text: string | undefined): text is string {
  return !!text?.trim();
}
