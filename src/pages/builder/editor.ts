import { MIN_COLORS, paletteOf, type Board } from '../../engine/board.js';
import { parsePuzzle } from '../../engine/notation/parse.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { limitWithSlack } from '../../engine/settings.js';
import { finishInSlices } from '../../engine/work.js';
import { appraise, movesText, type Appraisal } from './appraisal.js';
import { FIRST_DESIGN, fromFragment, resized, withSeed, type Design } from './design.js';

/** The parts of the page that can each show a problem with what was typed there. */
export type Place = 'address-bar' | 'size' | 'generate' | 'paste' | 'rules';

/** The builder's state, and the ways in which the author changes it. */
export class Editor {
  design = FIRST_DESIGN;
  brush = 0;
  /** Null while the board is being solved, or has one color. */
  appraisal: Appraisal | null = null;
  progress = 0;
  problem: { readonly place: Place; readonly message: string } | null = null;

  readonly #onChange: () => void;
  #search = new AbortController();
  #appraised?: Board;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isFlooded(): boolean {
    return paletteOf(this.design.board).length < MIN_COLORS;
  }

  /** Never below the length of a route that has been found. */
  get limit(): number | null {
    return this.appraisal && limitWithSlack(this.appraisal.shortest, this.design.slack);
  }

  /** Runs a change that may refuse its input. The design then stays as it was. */
  attempt(place: Place, change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.problem = { place, message: error.message };
      this.#onChange();
    }
  }

  update(changes: Partial<Design>, pastedLimit: number | null = null): void {
    const design = { ...this.design, ...changes };
    const isStale =
      design.daily && ('board' in changes || 'colors' in changes || 'daily' in changes);
    this.design = isStale ? withSeed(design, 'daily') : design;
    this.problem = null;
    if (this.design.board !== this.#appraised) void this.#appraise(pastedLimit);
    this.#onChange();
  }

  open(fragment: string): void {
    this.attempt('address-bar', () => this.update(fromFragment(fragment)));
    if (!this.#appraised) void this.#appraise(null);
  }

  paint(tile: number, color = this.brush): void {
    const { board } = this.design;
    if (board.tiles[tile] === color) return;
    const tiles = board.tiles.map((old, at) => (at === tile ? color : old));
    this.update({ board: { ...board, tiles }, daily: false });
  }

  resize(width: number, height: number): void {
    this.update({ board: resized(this.design.board, width, height, this.brush) });
  }

  /** With no seed, each press gives another board. */
  generate(): void {
    this.update(withSeed(this.design, this.design.seed.trim() || String(Math.random())));
  }

  paste(text: string): void {
    const { board, limit } = parsePuzzle(text);
    this.update({ board, daily: false }, limit);
  }

  async #appraise(pastedLimit: number | null): Promise<void> {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    this.#appraised = this.design.board;
    this.appraisal = null;
    this.progress = 0;
    if (this.isFlooded) return;

    const onProgress = (spent: number): void => {
      if (spent - this.progress < 0.02) return;
      this.progress = spent;
      this.#onChange();
    };
    try {
      const appraisal = await finishInSlices(appraise(this.design.board), { signal, onProgress });
      signal.throwIfAborted();
      this.appraisal = appraisal;
      if (pastedLimit !== null) this.#adoptLimit(pastedLimit, appraisal.shortest);
      this.#onChange();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** A game ID's limit becomes slack, unless no known route fits within it. */
  #adoptLimit(limit: number, shortest: number): void {
    this.design = { ...this.design, slack: Math.max(0, limit - shortest) };
    if (limit >= shortest) return;
    const message = `No known route fits that limit of ${limit}, so the limit is ${movesText(shortest)}.`;
    this.problem = { place: 'paste', message };
  }
}
