import { finishInSlices, type Pausable } from '../../engine/pausable.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import type { PuzzleSet } from '../assignment/assignment.js';
import { keyOf } from '../assignment/browser-record.js';
import { checkLine, type Counted, type Flagged } from './check-line.js';
import { findLines, type Line } from './find-lines.js';
import { MOST_CHARACTERS, TOO_LONG, textIn } from './read-file.js';
import { rowsOf, type Row } from './rows.js';

const MOST_ANSWERS = 5000;

const TOO_MANY =
  'That would make over 5,000 answers, which is more than this page holds. Nothing was added.';
const NO_ANSWER =
  'There is no answer in that. An answer begins with [Flood-It], and ends with a long code.';
const UNKEPT = 'This browser is not keeping the answers, so a reload will lose them.';

/** The answers that a teacher has brought. They are kept in this tab alone, until Clear. */
export class Inbox {
  rows: readonly Row[] = [];
  /** How many lines are checked, while there are more. */
  progress: { readonly done: number; readonly total: number } | null = null;
  /** The answer to the last paste or file. */
  notice: { readonly text: string; readonly isRefusal: boolean } | null = null;

  readonly #set: PuzzleSet;
  readonly #key: string;
  readonly #onChange: () => void;
  /** By their text, so that a line which is quoted or pasted again counts once. */
  #lines = new Map<string, Line>();
  #checked = new Map<Line, Counted | Flagged>();
  #checking?: AbortController;

  constructor(set: PuzzleSet, onChange: () => void) {
    this.#set = set;
    this.#key = keyOf({ set: set.code }, 'answers');
    this.#onChange = onChange;
  }

  get count(): number {
    return this.#lines.size;
  }

  reopen(): void {
    try {
      this.#take(this.#with(JSON.parse(sessionStorage.getItem(this.#key) ?? '[]') as Line[]));
    } catch {
      // Blocked storage holds nothing.
    }
  }

  /** False, with the reason shown, if nothing was added. */
  async add(text: string): Promise<boolean> {
    if (text.length > MOST_CHARACTERS) return this.#refuse(TOO_LONG);
    const found = await finishInSlices(findLines(text), {});
    if (found.length === 0) return this.#refuse(NO_ANSWER);
    const lines = this.#with(found);
    if (lines.size > MOST_ANSWERS) return this.#refuse(TOO_MANY);

    const repeats = this.count + found.length - lines.size;
    this.#take(lines);
    const isKept = this.#keep();
    const note = isKept
      ? repeats > 0 && `${repeats} repeated ${repeats > 1 ? 'lines count' : 'line counts'} once.`
      : UNKEPT;
    this.notice = note ? { text: note, isRefusal: !isKept } : null;
    return true;
  }

  /** False if any was refused, and each of those is named. */
  async addFiles(files: readonly File[]): Promise<boolean> {
    const refusals: string[] = [];
    for (const file of files) {
      try {
        if (!(await this.add(await textIn(file))))
          refusals.push(`${file.name}: ${this.notice!.text}`);
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        refusals.push(`${file.name}: ${error.message}`);
      }
    }
    return refusals.length === 0 || this.#refuse(refusals.join(' '));
  }

  clear(): void {
    this.notice = null;
    this.#checked = new Map();
    this.#take(new Map());
    this.#keep();
  }

  /** Wrapping and quotation marks make no new line. */
  #with(lines: readonly Line[]): Map<string, Line> {
    const essenceOf = ({ start, code, isClosed }: Line): string =>
      `${start.replace(/[^\p{L}\p{N}]/gu, '')} ${code} ${isClosed}`;
    return new Map([...lines.map((line) => [essenceOf(line), line] as const), ...this.#lines]);
  }

  #take(lines: Map<string, Line>): void {
    this.#lines = lines;
    this.#checking?.abort();
    const { signal } = (this.#checking = new AbortController());
    finishInSlices(this.#check(), { signal, onProgress: this.#onChange }).then(
      this.#onChange,
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  *#check(): Pausable<void> {
    const lines = [...this.#lines.values()];
    for (const [done, line] of lines.entries()) {
      this.progress = { done, total: lines.length };
      yield done / lines.length;
      if (!this.#checked.has(line)) this.#checked.set(line, yield* checkLine(this.#set, line));
    }
    this.rows = rowsOf(
      this.#set,
      lines.map((line) => this.#checked.get(line)!),
    );
    this.progress = null;
  }

  /** Only the answers are kept, and none of the mail around them. */
  #keep(): boolean {
    try {
      if (this.count) sessionStorage.setItem(this.#key, JSON.stringify([...this.#lines.values()]));
      else sessionStorage.removeItem(this.#key);
      return true;
    } catch {
      return false;
    }
  }

  #refuse(text: string): false {
    this.notice = { text, isRefusal: true };
    this.#onChange();
    return false;
  }
}
