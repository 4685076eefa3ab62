// Each win is also kept in a field of its own. Moodle sends only the fields that a page has changed,
// so a tab that was left open overwrites the suspend data, and leaves another device's wins alone.
import { MAX_PUZZLES } from '../assignment.js';
import { FRESH_RUN, type Attempt } from '../attempt.js';
import type { Result } from '../progress.js';
import { MAX_TEXT, type Field } from './field.js';
import type { Session } from './session.js';

const MAX_OBJECTIVES = 2 * MAX_PUZZLES;
const WIN = /^board-(\w+)-won-(\d+)-(\d+)-(\d+)-(\d+)-(\d*)/;

export const objectiveName = (index: number): string => `cmi.objectives.${index}.id`;

export function readObjectives(session: Session): string[] {
  const length = Math.min(Number(session.get('cmi.objectives._count')) || 0, MAX_OBJECTIVES);
  return Array.from({ length }, (_, index) => session.get(objectiveName(index)) ?? '');
}

export function winsInObjectives(objectives: readonly string[]): Attempt[] {
  return objectives.flatMap((text) => {
    const match = WIN.exec(text);
    if (!match) return [];
    const [place, wonIn, tried, struck] = match.slice(2, 6).map(Number);
    const route = Array.from(match[6], Number);
    const run = route.length
      ? ({ status: 'complete', strikes: 0, history: route } as const)
      : FRESH_RUN;
    return { board: match[1], place, wonIn, route, tried, struck, run };
  });
}

/**
 * The list can have no gap, so an unwon puzzle has its field too, which play does not change. A
 * board keeps its field through a new order, since another tab may still show the old one.
 * @param listed What the list held when this page read it.
 */
export function objectiveFields(results: readonly Result[], listed: readonly string[]): Field[] {
  const owners = listed.map((text) => /^board-([a-z\d]+)/.exec(text)?.[1]);
  const boards = results.map(({ attempt }) => attempt.board);
  const free = new Set(Array(MAX_OBJECTIVES).keys());
  const fields = results.map(({ attempt, isWon }) => {
    const index =
      [...free].find((at) => owners[at] === attempt.board) ??
      [...free].find((at) => !owners[at]) ??
      [...free].find((at) => !boards.includes(owners[at]!)) ??
      Math.max(...free);
    free.delete(index);
    return objective(index, isWon ? describeWin(attempt) : `board-${attempt.board}`);
  });
  // A board that the set had twice must not keep a second copy of its one win.
  const repeats = [...free].filter((at) => boards.includes(owners[at]!));
  return [...fields, ...repeats.map((at) => objective(at, `board-${owners[at]}`))];
}

function objective(index: number, value: string): Field {
  return { name: objectiveName(index), value, standIn: `${value}_` };
}

function describeWin({ board, place, wonIn, tried, struck, route }: Attempt): string {
  const counts = ['board', board, 'won', place, wonIn, tried, struck, ''].join('-');
  return counts.length + route.length < MAX_TEXT ? counts + route.join('') : counts;
}
