import { MIN_COLORS, paletteOf, type Board } from '../../engine/board.js';
import { parsePuzzle } from '../../engine/notation/parse.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { limitWithSlack } from '../../engine/settings.js';
import { finishInSlices } from '../../engine/pausable.js';
import { measureRoutes, movesText, type RouteLengths } from './route-lengths.js';
import {
  FIRST_DESIGN,
  fromFragment,
  resized,
  withSeed,
  type Design,
  type SolvedDesign,
} from './design.js';

/** The parts of the page that can each show a problem with what was typed there. */
export type Place = 'address-bar' | 'size' | 'generate' | 'paste' | 'rules';

/** The builder's state, and the ways in which the author changes it. */
export class Editor {
  design = FIRST_DESIGN;
  brush = 0;
  /** Null while the board is being solved, or has one color. */
  lengths: RouteLengths | null = null;
  progress = 0;
  problem: { readonly place: Place; readonly message: string } | null = null;

  readonly #onChange: () => void;
  #search = new AbortController();
  #measured?: Board;
  /** The boards that Undo can bring back, newest last. */
  readonly #earlier: Pick<Design, 'board' | 'daily'>[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isFlooded(): boolean {
    return paletteOf(this.design.board).length < MIN_COLORS;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Null until a route is known. The limit is never below that route's length. */
  get solved(): SolvedDesign | null {
    const { design, lengths } = this;
    return lengths && { ...design, limit: limitWithSlack(lengths.shortest, design.slack) };
  }

  /** Runs a change that may refuse its input. If it does, the design stays and this is false. */
  attempt(place: Place, change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.problem = { place, message: error.message };
      this.#onChange();
      return false;
    }
  }

  /** @param isUndoable False for a change that continues the last one, or takes it back. */
  update(changes: Partial<Design>, isUndoable = true): void {
    const { board, daily } = this.design;
    let design = { ...this.design, ...changes };
    if (
      design.daily &&
      ['board', 'colors', 'difficulty', 'daily'].some((name) => name in changes)
    ) {
      design = withSeed(design, 'daily');
    }
    if (design.board !== board) {
      design.pastedLimit = changes.pastedLimit ?? 0;
      if (isUndoable) this.#earlier.push({ board, daily });
    }
    this.design = design;
    this.problem = null;
    if (design.board !== this.#measured) void this.#measureRoutes();
    this.#onChange();
  }

  undo(): void {
    this.attempt('generate', () => this.update(this.#earlier.pop() ?? {}, false));
  }

  open(fragment: string): void {
    this.attempt('address-bar', () => this.update(fromFragment(fragment), !!this.#measured));
    if (!this.#measured) void this.#measureRoutes();
  }

  /** False if the tile has that color already. */
  paint(tile: number, color: number, isUndoable = true): boolean {
    const { board } = this.design;
    if (board.tiles[tile] === color) return false;
    const tiles = board.tiles.map((old, at) => (at === tile ? color : old));
    this.update({ board: { ...board, tiles }, daily: false }, isUndoable);
    return true;
  }

  resize(width: number, height: number): void {
    this.update({ board: resized(this.design.board, width, height, this.brush) });
  }

  /** With no seed, each press gives another board. */
  generate(): void {
    const { board, daily } = withSeed(
      this.design,
      this.design.seed.trim() || String(Math.random()),
    );
    this.update({ board, daily });
  }

  paste(text: string): void {
    const { board, limit } = parsePuzzle(text);
    this.update({ board, daily: false, pastedLimit: limit ?? 0 });
  }

  async #measureRoutes(): Promise<void> {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    this.#measured = this.design.board;
    this.lengths = null;
    this.progress = 0;
    if (this.isFlooded) return;

    const onProgress = (spent: number): void => {
      if (spent - this.progress < 0.02) return;
      this.progress = spent;
      this.#onChange();
    };
    try {
      const lengths = await finishInSlices(measureRoutes(this.design.board), {
        signal,
        onProgress,
      });
      signal.throwIfAborted();
      this.lengths = lengths;
      if (this.design.pastedLimit) this.#adoptLimit(this.design.pastedLimit, lengths.shortest);
      this.#onChange();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** A game ID's limit becomes slack, unless no known route fits within it. */
  #adoptLimit(limit: number, shortest: number): void {
    this.design = { ...this.design, pastedLimit: 0, slack: Math.max(0, limit - shortest) };
    if (limit >= shortest) return;
    const message = `No known route fits that limit of ${limit}, so the limit is ${movesText(shortest)}.`;
    this.problem = { place: 'paste', message };
  }
}
