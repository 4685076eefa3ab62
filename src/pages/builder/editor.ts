import { gameIdOf } from '../../engine/notation/game-id.js';
import type { Board } from '../../engine/rules/board.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { boardFrom } from '../../engine/generate/recipe.js';
import { limitWithSlack } from '../../engine/settings/settings.js';
import { Answers } from './answers.js';
import { namesRefusal } from './colors.js';
import {
  FIRST_DESIGN,
  hasDrawnPuzzle,
  isOneColor,
  type Design,
  type PuzzleDesign,
  type SolvedDesign,
  type SolvedPuzzle,
} from './design.js';
import { fromFragment } from './fragment.js';
import { measureToKeep } from './kept-measure.js';
import { LongSearches } from './long-searches.js';
import { measure, movesText, type Measure } from './measure.js';
import { NUMBER_FIELDS, refusalOf, type NumberLabel } from './number-fields.js';
import { checkRecipe, randomSeed, recipeOf } from './recipes.js';

/** The parts of the page that can each show a problem. */
export type Place =
  | 'address-bar'
  | 'open'
  | 'puzzles'
  | 'painter'
  | 'rules'
  | 'board'
  | 'paste'
  | 'colors'
  | 'publish';

interface Notice {
  readonly place: Place;
  readonly message: string;
  readonly isRefusal: boolean;
}

/** Where the author is looking. It is no part of the design. */
interface View {
  /** Moves and Mark are a figure's. */
  readonly tab: 'paint' | 'moves' | 'mark' | 'try';
  /** With neither, a wide window shows the settings and a phone the board alone. */
  readonly panel: 'settings' | 'publish' | null;
  readonly hasAllBrushes: boolean;
}

/** These say where the author is looking, so a change to them alone is no step for Undo. */
const NAVIGATION = ['selected', 'destination'];

/** The engine's messages may begin with an attribute's name. */
function refusal(place: Place, message: string): Notice {
  return { place, message: message[0].toUpperCase() + message.slice(1), isRefusal: true };
}

/** The builder's state. edits.ts has the ways in which the author changes it. */
export class Editor {
  design: Design = { ...FIRST_DESIGN, code: randomSeed() };
  view: View = { tab: 'paint', panel: null, hasAllBrushes: false };
  brush = 0;
  /** The answer to the last change: why it was refused, or what else it changed. */
  notice: Notice | null = null;
  /** What was typed in a field, for as long as the puzzle cannot take it. */
  readonly drafts = new Map<NumberLabel, string>();
  /** Has the page drawn again. */
  readonly changed: () => void;
  readonly longSearches = new LongSearches(() => this.#settle());

  readonly #boards = new Answers(JSON.stringify, boardFrom, () => this.#settle());
  readonly #measures = new Answers(
    (board: Board) => gameIdOf({ board }),
    measure,
    () => this.#settle(),
  );
  /** What Undo can bring back, newest last. */
  readonly #earlier: Design[] = [];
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

  /** Why the drafts, or the colors' names, cannot be taken. */
  get refusals(): Notice[] {
    const causes = [...this.drafts].map(
      ([label, text]) => [NUMBER_FIELDS[label].place, refusalOf(this.puzzle, label, text)] as const,
    );
    return [...causes, ['colors', namesRefusal(this.design)] as const].flatMap(
      ([place, message]) => (message ? refusal(place, message) : []),
    );
  }

  /** The share of its budget that the search for a route has spent. */
  get progress(): number {
    return this.#measures.progress;
  }

  get solved(): SolvedDesign | null {
    const puzzles = this.design.puzzles.flatMap((puzzle) => this.solve(puzzle) ?? []);
    return puzzles.length === this.design.puzzles.length ? { ...this.design, puzzles } : null;
  }

  measureOf(puzzle: PuzzleDesign): Measure | undefined {
    const board = this.#boardOf(puzzle);
    return board && (puzzle.keptMeasure ?? this.#measures.of(board));
  }

  /** Null until a route is known. The limit is never below that route's length. */
  solve(puzzle: PuzzleDesign): SolvedPuzzle | null {
    const route = this.measureOf(puzzle)?.moves;
    return route ? { ...puzzle, route, limit: limitWithSlack(route.length, puzzle.slack) } : null;
  }

  /** Uses the design as soon as it is solved, unless a field shows something else than it holds. */
  publish(use: (design: SolvedDesign) => unknown): void {
    const [first] = this.refusals;
    if (first) return this.complain('publish', `Mend this first: ${first.message}`);
    this.#awaitingSolution = use;
    this.#settle();
  }

  look(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.changed();
  }

  complain(place: Place, message: string): void {
    this.notice = refusal(place, message);
    this.changed();
  }

  tell(place: Place, message: string): void {
    this.notice = { place, message, isRefusal: false };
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
    const before = this.design;
    this.#replace({ ...before, ...changes });
    const isEdit = Object.keys(changes).some((name) => !NAVIGATION.includes(name));
    if (isEdit && step !== this.#lastStep) this.#earlier.push(before);
    this.#lastStep = step;
    if (changes.selected !== undefined) this.drafts.clear();
    this.#takeDraft();
  }

  type(label: NumberLabel, text: string): void {
    this.drafts.set(label, text);
    this.notice = this.#awaitingSolution = null;
    this.#takeDraft();
  }

  updatePuzzle(changes: Partial<PuzzleDesign>, step?: unknown): void {
    // What was on its way for one board does not carry over to another.
    const dropped = changes.board && { pastedLimit: 0, awaitedSeed: '' };
    const edited = { ...this.puzzle, ...dropped, ...changes };
    const { puzzles, selected } = this.design;
    this.update({ puzzles: puzzles.map((old, at) => (at === selected ? edited : old)) }, step);
  }

  undo(): void {
    const earlier = this.#earlier.pop() ?? this.design;
    const { destination, draw } = this.design;
    this.#replace({ ...earlier, destination, draw: earlier.draw || draw });
    this.#lastStep = undefined;
    this.drafts.clear();
    this.#settle();
  }

  /** False, with the reason shown at `place`, if the address cannot be read. */
  open(fragment: string, place: Place = 'address-bar'): boolean {
    const isOpened = this.attempt(place, () => {
      const design = fromFragment(fragment);
      this.longSearches.forget();
      this.update(design);
      this.look({ panel: design.destination ? 'publish' : null });
    });
    if (!this.#hasOpened) this.#earlier.length = 0;
    this.#hasOpened = true;
    this.#settle();
    return isOpened;
  }

  #replace(design: Design): void {
    design.puzzles.forEach(checkRecipe);
    const draw = design.draw || (hasDrawnPuzzle(design) ? randomSeed() : '');
    if (design.isFigure !== this.design.isFigure)
      this.view = { ...this.view, tab: design.isFigure ? 'moves' : 'paint' };
    this.design = { ...design, draw, code: design.code || this.design.code };
    this.notice = this.#awaitingSolution = null;
  }

  /** Any change may make room for a draft, and taking one is a change that may do so for the next. */
  #takeDraft(): void {
    const draft = [...this.drafts].find(([label, text]) => !refusalOf(this.puzzle, label, text));
    if (!draft) return this.#settle();
    const [label, text] = draft;
    this.drafts.delete(label);
    const { kind, board } = this.puzzle;
    this.updatePuzzle(NUMBER_FIELDS[label].changesTo(this.puzzle, text), label);
    if (kind === 'fixed' && this.puzzle.board.tiles.length < board.tiles.length) {
      this.tell('board', 'Tiles were cut from the board. Undo brings them back.');
    }
  }

  /** Takes in what the searches have found, and asks for what is still missing. */
  #settle(): void {
    const puzzles = this.design.puzzles.map((puzzle) =>
      this.#withPastedLimit(this.#withKeptMeasure(this.#withBoard(puzzle))),
    );
    this.design = { ...this.design, puzzles };
    const byUrgency = [this.puzzle, ...puzzles];
    this.#boards.ask(byUrgency.flatMap((puzzle) => recipeOf(this.design, puzzle) ?? []));
    const toMeasure = byUrgency.filter((puzzle) => !isOneColor(puzzle) && !puzzle.keptMeasure);
    this.#measures.ask(toMeasure.flatMap((puzzle) => this.#boardOf(puzzle) ?? []));
    this.longSearches.continueFor(puzzles);
    this.changed();

    const { solved } = this;
    const use = this.#awaitingSolution;
    if (!solved || !use) return;
    this.#awaitingSolution = null;
    use(solved);
  }

  /** Undefined while it is being made. */
  #boardOf(puzzle: PuzzleDesign): Board | undefined {
    const recipe = recipeOf(this.design, puzzle);
    return recipe ? this.#boards.of(recipe) : puzzle.board;
  }

  #withBoard(puzzle: PuzzleDesign): PuzzleDesign {
    const board = this.#boardOf(puzzle);
    return board ? { ...puzzle, board, awaitedSeed: '' } : puzzle;
  }

  /** Gives the puzzle what was found for its board, in place of what was found for another. */
  #withKeptMeasure(puzzle: PuzzleDesign): PuzzleDesign {
    const { kind, board } = puzzle;
    const boardId = kind === 'fixed' && gameIdOf({ board });
    const first = this.#measures.of(board);
    const bestFirst = [
      ...this.longSearches.results,
      puzzle.keptMeasure,
      first && measureToKeep(board, first),
    ];
    return { ...puzzle, keptMeasure: bestFirst.find((each) => each?.boardId === boardId) ?? null };
  }

  /** A game ID's limit becomes slack, unless no known route fits within it. */
  #withPastedLimit(puzzle: PuzzleDesign): PuzzleDesign {
    const limit = puzzle.pastedLimit;
    const shortest = this.measureOf(puzzle)?.moves.length;
    if (!limit || !shortest) return puzzle;
    if (limit < shortest) {
      this.complain(
        'rules',
        `No known route fits that limit of ${limit}, so the limit is ${movesText(shortest)}.`,
      );
    }
    return { ...puzzle, pastedLimit: 0, slack: Math.max(0, limit - shortest) };
  }
}
