import { PuzzleError } from '../../engine/puzzle-error.js';
import { limitWithSlack } from '../../engine/settings.js';
import {
  FIRST_DESIGN,
  isOneColor,
  withBoards,
  type Design,
  type PuzzleDesign,
  type SolvedDesign,
  type SolvedPuzzle,
} from './design.js';
import { fromFragment } from './fragment.js';
import { Measurer, movesText } from './measure.js';

/** The parts of the page that can each show a problem. */
export type Place = 'address-bar' | 'puzzles' | 'board' | 'paste' | 'rules' | 'publish';

/** The builder's state. edits.ts has the ways in which the author changes it. */
export class Editor {
  design = FIRST_DESIGN;
  brush = 0;
  problem: { readonly place: Place; readonly message: string } | null = null;
  /** By label, the fields that still show a refused value, each with the reason. */
  readonly refused = new Map<string, { readonly text: string; readonly message: string }>();
  readonly measurer = new Measurer(() => this.#settle());
  /** Has the page drawn again. */
  readonly changed: () => void;

  /** What Undo can bring back, newest last. */
  readonly #earlier: Pick<Design, 'puzzles' | 'selected'>[] = [];
  #lastStep?: unknown;
  #awaitingSolution: ((design: SolvedDesign) => unknown) | null = null;
  #hasOpened = false;

  constructor(onChange: () => void) {
    this.changed = onChange;
  }

  /** The one being edited. */
  get puzzle(): PuzzleDesign {
    return this.design.puzzles[this.design.selected];
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get solved(): SolvedDesign | null {
    const puzzles = this.design.puzzles.flatMap((puzzle) => this.solve(puzzle) ?? []);
    return puzzles.length === this.design.puzzles.length ? { ...this.design, puzzles } : null;
  }

  /** Null until a route is known. The limit is never below that route's length. */
  solve(puzzle: PuzzleDesign): SolvedPuzzle | null {
    const route = this.measurer.of(puzzle.board)?.moves;
    return route ? { ...puzzle, route, limit: limitWithSlack(route.length, puzzle.slack) } : null;
  }

  /** Uses the design as soon as it is solved, unless a field shows something else than it holds. */
  publish(use: (design: SolvedDesign) => unknown): void {
    const [refusal] = this.refused.values();
    if (refusal) return this.complain('publish', `Mend this first: ${refusal.message}`);
    this.#awaitingSolution = use;
    this.#settle();
  }

  complain(place: Place, message: string): void {
    this.problem = { place, message };
    this.changed();
  }

  /** Runs a change that may refuse its input. If it does, the design stays and this is false. */
  attempt(place: Place, change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.complain(place, error.message);
      return false;
    }
  }

  /** @param step Changes in a row with the same step, such as a stroke's, are one for Undo. */
  update(changes: Partial<Design>, step: unknown = {}): void {
    const { puzzles, selected } = this.design;
    this.#replace({ ...this.design, ...changes });
    if (changes.puzzles && step !== this.#lastStep) this.#earlier.push({ puzzles, selected });
    this.#lastStep = step;
    if (changes.selected !== undefined) this.refused.clear();
    this.#settle();
  }

  updatePuzzle(changes: Partial<PuzzleDesign>, step?: unknown): void {
    // A limit that was pasted with one board does not carry over to another.
    const edited = { ...this.puzzle, ...(changes.board && { pastedLimit: 0 }), ...changes };
    const { puzzles, selected } = this.design;
    this.update({ puzzles: puzzles.map((old, at) => (at === selected ? edited : old)) }, step);
  }

  undo(): void {
    this.#replace({ ...this.design, ...this.#earlier.pop() });
    this.#lastStep = undefined;
    this.refused.clear();
    this.#settle();
  }

  open(fragment: string): void {
    this.attempt('address-bar', () => this.update(fromFragment(fragment)));
    if (!this.#hasOpened) this.#earlier.length = 0;
    this.#hasOpened = true;
    this.#settle();
  }

  #replace(design: Design): void {
    this.design = withBoards(design);
    this.problem = this.#awaitingSolution = null;
  }

  #settle(): void {
    const puzzles = this.design.puzzles.map((puzzle) => this.#withPastedLimit(puzzle));
    this.design = { ...this.design, puzzles };
    const boards = [this.puzzle, ...puzzles]
      .filter((each) => !isOneColor(each))
      .map(({ board }) => board);
    void this.measurer.work(boards);
    this.changed();

    const { solved } = this;
    const use = this.#awaitingSolution;
    if (!solved || !use) return;
    this.#awaitingSolution = null;
    use(solved);
  }

  /** A game ID's limit becomes slack, unless no known route fits within it. */
  #withPastedLimit(puzzle: PuzzleDesign): PuzzleDesign {
    const limit = puzzle.pastedLimit;
    const shortest = this.measurer.of(puzzle.board)?.moves.length;
    if (!limit || !shortest) return puzzle;
    if (limit < shortest) {
      this.complain(
        'paste',
        `No known route fits that limit of ${limit}, so the limit is ${movesText(shortest)}.`,
      );
    }
    return { ...puzzle, pastedLimit: 0, slack: Math.max(0, limit - shortest) };
  }
}
