import { MAX_MOVES, type Puzzle } from '../engine/game.js';
import { gameIdOf } from '../engine/notation/game-id.js';
import { PuzzleError } from '../engine/puzzle-error.js';
import { restore } from '../engine/restore.js';
import { limitWithSlack, readSettings, SETTING_NAMES, type Brief } from '../engine/settings.js';
import { instantLowerBound, isSmall, search, type Solution } from '../engine/solver/search.js';
import { finish } from '../engine/pausable.js';
import { Job } from './job.js';
import { loadRun, storageKey } from './run-store.js';

/** The element's properties, as they were set: any value may be of any type. */
export type Configuration = Record<string, unknown>;

/** Turns configuration into a puzzle with a limit, or into an error. */
export class Setup {
  error: string | null = null;
  /** Null when the configuration is refused. */
  brief: Brief | null = null;
  /** Null without `persist`. */
  storageKey: string | null = null;
  /** The search from the starting board. */
  readonly solver = new Job<Solution>();

  #puzzle: Puzzle | null = null;

  /** Null while the limit is being computed or the configuration is refused. */
  get puzzle(): Puzzle | null {
    const { brief } = this;
    const { result } = this.solver;
    if (brief && result) {
      this.#puzzle ??= {
        board: brief.board,
        limit: limitWithSlack(result.moves.length, brief.slack),
      };
    }
    return this.#puzzle;
  }

  /** @param today The date that the seed `daily` stands for. */
  apply(configuration: Configuration, id: string, today: string): void {
    try {
      const settings = SETTING_NAMES.map((name) => [name, asText(configuration[name])] as const);
      const brief = readSettings(Object.fromEntries(settings), today);
      // An empty string is what the attribute looks like when it is present.
      const persists = configuration.persist || configuration.persist === '';
      this.storageKey = persists ? storageKey(id, brief) : null;
      this.#puzzle = this.#puzzleAtOnce(brief);
      this.brief = brief;
      this.error = null;
    } catch (error) {
      this.solver.turnTo(null);
      this.brief = this.#puzzle = null;
      this.error = (error as Error).message;
    }
  }

  /** Null if the limit is left to the solver, which is then under way or done. */
  #puzzleAtOnce(brief: Brief): Puzzle | null {
    const { board, mode, limit } = brief;
    this.solver.turnTo(gameIdOf(brief) + mode);
    const solution = isSmall(board) ? (this.solver.result ??= finish(search(board))) : null;
    if (mode === 'practice') return { board, limit: null };

    const fewest = solution?.lowerBound ?? instantLowerBound(board);
    if (limit !== null) {
      if (limit >= fewest) return { board, limit };
      const needs = `${solution ? '' : 'at least '}${fewest} moves`;
      throw new PuzzleError('limit', `A limit of ${limit} is too low: this board needs ${needs}.`);
    }

    const resumed = solution ? null : this.#savedPuzzle(brief, fewest);
    if (!resumed) this.solver.start(search(board));
    return resumed;
  }

  /** A saved run keeps the limit that it was played under, which a later solver might lower. */
  #savedPuzzle({ board }: Brief, fewest: number): Puzzle | null {
    const run = this.storageKey === null ? null : loadRun(this.storageKey);
    const limit = parseInt(run?.puzzle.split(',')[1] ?? '');
    const isSound = limit >= fewest && limit <= MAX_MOVES && restore({ board, limit }, run);
    return isSound ? { board, limit } : null;
  }
}

/** JSON keeps the rows of a nested array, which `String` would run together. */
function asText(value: unknown): string {
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- objects take the other branch
  return value instanceof Object ? JSON.stringify(value) : String(value ?? '');
}
