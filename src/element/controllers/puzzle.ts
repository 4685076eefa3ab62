import type { Figure } from '../../engine/analysis/figure.js';
import { MAX_MOVES, type Puzzle } from '../../engine/game.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import { readMoves } from '../../engine/notation/moves.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import type { Recipe } from '../../engine/recipe.js';
import { restore, type Run } from '../../engine/restore.js';
import {
  isDaily,
  limitWithSlack,
  readRecipe,
  readSettings,
  SETTING_NAMES,
  type FigureRequest,
  type PuzzleRequest,
  type Settings,
  type UnsolvedChallenge,
} from '../../engine/settings.js';
import { instantLowerBound, isSmall } from '../../engine/solver/search.js';
import type { SolverController } from './solver.js';

/** The element's properties, as they were set: any value may be of any type. */
type Properties = Readonly<Record<keyof Settings, unknown>>;

/** Turns the element's properties into a puzzle, or into an error. */
export class PuzzleController {
  error: string | null = null;
  /** The request with a stand-in for a board that is being generated. Null when it is refused. */
  draft: PuzzleRequest | FigureRequest | null = null;
  /** Null then too, and while the board is being generated. */
  request: PuzzleRequest | FigureRequest | null = null;
  /** The recipe of a daily challenge. */
  daily: Recipe | null = null;

  readonly #solver: SolverController;
  /** The request's puzzle, once its limit is known. */
  #puzzle: Puzzle | null = null;

  constructor(solver: SolverController) {
    this.#solver = solver;
  }

  /** Whether the board is still being generated, so that the properties must be read again. */
  get isGenerating(): boolean {
    return this.draft !== null && !this.request;
  }

  /** A diagram's or a replay's route, once it is known. */
  get figure(): Figure | null {
    return this.request && 'moves' in this.request ? this.#solver.figure : null;
  }

  /** @param today The date that the seed `daily` stands for. */
  read(properties: Properties, today: string): void {
    try {
      const texts = SETTING_NAMES.map((name) => [name, asText(properties[name])] as const);
      const settings = Object.fromEntries(texts);
      const request = readSettings(settings, today);
      const recipe = readRecipe(settings, today);
      const generated = this.#solver.findBoard(recipe?.difficulty && recipe);
      this.draft = { ...request, board: generated ?? request.board };
      this.#accept(recipe?.difficulty && !generated ? null : this.draft);
      this.daily = request.mode === 'challenge' && isDaily(settings.seed) ? recipe : null;
      this.error = null;
    } catch (error) {
      this.#solver.findBoard();
      this.#solver.turnTo(null);
      this.draft = this.request = this.daily = this.#puzzle = null;
      this.error = (error as Error).message;
    }
  }

  /** The puzzle to play. Null while its limit is being computed or the properties are refused. */
  resolve(saved: Run | null): Puzzle | null {
    const { request } = this;
    if (request && 'slack' in request) {
      this.#puzzle = this.#resumed(request, saved) ?? this.#puzzle ?? this.#solved(request);
    }
    return this.#puzzle;
  }

  #accept(request: PuzzleRequest | FigureRequest | null): void {
    if (JSON.stringify(request) === JSON.stringify(this.request)) return;
    this.#solver.turnTo(request && request.board);
    this.request = request;
    this.#puzzle = null;
    if (!request) return;
    if ('moves' in request) return this.#solver.findFigure(readMoves(request.moves, request.board));
    if ('slack' in request || isSmall(request.board)) this.#solver.findSolution();
    if ('slack' in request) return;
    this.#checkLimit(request);
    this.#puzzle = request;
  }

  #checkLimit({ mode, board, limit }: Puzzle): void {
    if (mode === 'practice') return;
    const solution = isSmall(board) ? this.#solver.solution : null;
    const fewest = solution?.lowerBound ?? instantLowerBound(board);
    if (limit >= fewest) return;
    const needs = `${solution ? '' : 'at least '}${fewest} moves`;
    throw new PuzzleError('limit', `A limit of ${limit} is too low: this board needs ${needs}.`);
  }

  #solved({ mode, board, slack }: UnsolvedChallenge): Puzzle | null {
    const { solution } = this.#solver;
    return solution && { mode, board, limit: limitWithSlack(solution.moves.length, slack) };
  }

  /** A saved run keeps the limit that it was played under, which a later solver might lower. */
  #resumed({ mode, board }: UnsolvedChallenge, saved: Run | null): Puzzle | null {
    if (!saved || isSmall(board)) return null;
    if (this.#puzzle && saved.puzzle === gameIdOf(this.#puzzle)) return this.#puzzle;
    const puzzle = { mode, board, limit: parseInt(saved.puzzle.split(',')[1]) };
    const isSound = puzzle.limit >= instantLowerBound(board) && puzzle.limit <= MAX_MOVES;
    return isSound && restore(puzzle, saved) ? puzzle : null;
  }
}

/** JSON keeps the rows of a nested array, which `String` would run together. */
function asText(value: unknown): string {
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- objects take the other branch
  return value instanceof Object ? JSON.stringify(value) : String(value ?? '');
}
