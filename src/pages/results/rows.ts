import type { PuzzleSet } from '../assignment/assignment.js';
import { isPlayed } from '../assignment/attempt.js';
import { idOfName } from '../assignment/class/name.js';
import { winsIn, type Result } from '../assignment/progress.js';
import type { Counted, Flagged } from './check-line.js';

/** One learner's best answer. */
export interface LearnerRow extends Counted {
  /** How many different answers have this name. */
  readonly answers: number;
  /** How the others spell it, since Daniel A. and Daniela may be two learners. */
  readonly otherNames: readonly string[];
  /** The percentage of the puzzles that are won. */
  readonly score: number;
  readonly isDone: boolean;
}

export type Row = LearnerRow | Flagged;

/** A column: a puzzle is its index. */
export type Column = 'name' | 'score' | number;

export interface Order {
  readonly column: Column;
  readonly isDescending: boolean;
}

export const isFlagged = (row: Counted | Flagged): row is Flagged => 'cause' in row;

/** Answers with one name make one row. The most wins count, and of those the latest, which has the most moves. */
export function rowsOf({ winsNeeded }: PuzzleSet, checked: readonly (Counted | Flagged)[]): Row[] {
  const byLearner = new Map<string, Counted[]>();
  for (const each of checked) {
    if (isFlagged(each)) continue;
    const id = idOfName(each.name);
    byLearner.set(id, [...(byLearner.get(id) ?? []), each]);
  }
  const moves = ({ results }: Counted): number =>
    results.reduce((sum, { attempt }) => sum + attempt.tried, 0);
  const learners = [...byLearner.values()].map((answers): LearnerRow => {
    const [best] = answers.sort(
      (a, b) => winsIn(b.results) - winsIn(a.results) || moves(b) - moves(a),
    );
    const wins = winsIn(best.results);
    const score = Math.round((100 * wins) / best.results.length);
    const otherNames = [...new Set(answers.map(({ name }) => name))].slice(1);
    return { ...best, otherNames, answers: answers.length, score, isDone: wins >= winsNeeded };
  });
  return [...learners, ...checked.filter(isFlagged)];
}

const names = new Intl.Collator(undefined, { numeric: true });

/** Under any column but the name, flagged lines come last. */
export function sorted(rows: readonly Row[], { column, isDescending }: Order): Row[] {
  const sign = isDescending ? -1 : 1;
  const byName = (a: Row, b: Row): number => names.compare(a.name, b.name);
  if (column === 'name') return [...rows].sort((a, b) => sign * byName(a, b));
  const rank = (row: LearnerRow): number =>
    column === 'score' ? row.score : standingOf(row.results[column]);
  const learners = learnersIn(rows).sort((a, b) => sign * (rank(a) - rank(b)) || byName(a, b));
  return [...learners, ...rows.filter(isFlagged).sort(byName)];
}

export function learnersIn(rows: readonly Row[]): LearnerRow[] {
  return rows.filter((row): row is LearnerRow => !isFlagged(row));
}

/** Not opened, then tried, then won. A win in fewer moves tried stands higher. */
function standingOf({ isWon, attempt }: Result): number {
  if (isWon) return 2 + 1 / (attempt.tried + 1);
  return isPlayed(attempt) ? 1 : 0;
}

export function outcomeOf({ isWon, attempt }: Result): 'Won' | 'Not won' | 'Not opened' {
  if (isWon) return 'Won';
  return isPlayed(attempt) ? 'Not won' : 'Not opened';
}

/** What a teacher should know of a row beside its figures. */
export function notesOn({ answers, otherNames, strayWins, results }: LearnerRow): string[] {
  const overLimit = results.filter(({ isWon, attempt }) => attempt.wonIn && !isWon).length;
  return [
    ...(answers > 1 ? [`${answers} answers`] : []),
    ...otherNames.map((name) => `also as ${name}`),
    ...(overLimit
      ? [`${overLimit} flooded over this page’s limit: open the results of your newest link`]
      : []),
    ...(strayWins
      ? [`${strayWins} won on ${strayWins > 1 ? 'boards' : 'a board'} no longer in the set`]
      : []),
  ];
}

/** Null for no numbers. */
export function median(numbers: readonly number[]): number | null {
  const ordered = [...numbers].sort((a, b) => a - b);
  const middle = (ordered.length - 1) / 2;
  return ordered.length ? (ordered[Math.floor(middle)] + ordered[Math.ceil(middle)]) / 2 : null;
}
