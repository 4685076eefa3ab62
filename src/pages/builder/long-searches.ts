import type { Board } from '../../engine/rules/board.js';
import { gameIdOf } from '../../engine/notation/game-id.js';
import { Answers } from './answers.js';
import type { PuzzleDesign } from './design.js';
import { isFromLongSearch, measureLonger, type KeptMeasure } from './kept-measure.js';
import type { Measure } from './measure.js';

interface Request {
  readonly board: Board;
  readonly first: Measure;
}

const idOf = ({ board }: { readonly board: Board }): string => gameIdOf({ board });

/** A daily or a drawn puzzle only shows one of its many boards. */
const isAbout = (request: Request, puzzle: PuzzleDesign): boolean =>
  puzzle.kind === 'fixed' && idOf(puzzle) === idOf(request);

/** The searches with the largest budget that the author has asked for. They run in turn. */
export class LongSearches {
  readonly #answers: Answers<Request, KeptMeasure>;
  readonly #onChange: () => void;
  #requests: readonly Request[] = [];

  constructor(onChange: () => void) {
    this.#answers = new Answers<Request, KeptMeasure>(
      idOf,
      ({ board, first }) => measureLonger(board, first),
      onChange,
    );
    this.#onChange = onChange;
  }

  get results(): KeptMeasure[] {
    return this.#answers.all;
  }

  /** The share of its budget that the puzzle's search has spent. Null if it has none under way. */
  progressOf(puzzle: PuzzleDesign): number | null {
    const turn = this.#requests.findIndex((request) => isAbout(request, puzzle));
    if (turn < 0) return null;
    return turn === 0 ? this.#answers.progress : 0;
  }

  start({ board }: PuzzleDesign, first: Measure): void {
    this.#requests = [...this.#requests, { board, first }];
    this.#onChange();
  }

  stop(puzzle: PuzzleDesign): void {
    this.#requests = this.#requests.filter((request) => !isAbout(request, puzzle));
    this.#onChange();
  }

  /** Goes on with the searches that one of these puzzles still waits for, and stops the rest. */
  continueFor(puzzles: readonly PuzzleDesign[]): void {
    const waiting = puzzles.filter(({ keptMeasure }) => !isFromLongSearch(keptMeasure));
    this.#requests = this.#requests.filter((request) =>
      waiting.some((puzzle) => isAbout(request, puzzle)),
    );
    this.#answers.ask(this.#requests);
  }

  /** An address gives the puzzle that it holds, whatever was searched before it was opened. */
  forget(): void {
    this.#requests = [];
    this.#answers.forget();
  }
}
