// Each win is also kept in a field of its own. Moodle sends only the fields that a page has changed,
// so a tab that was left open overwrites the suspend data, and leaves another device's wins alone.
import { MAX_PUZZLES } from '../assignment/assignment.js';
import { FRESH_RUN, type Attempt } from '../assignment/attempt.js';
import type { Result } from '../assignment/progress.js';
import { MAX_TEXT, type Field } from './field.js';
import type { Session } from './session.js';

const WIN = /^puzzle-\d+-won-(\w+)-(\d+)-(\d+)-(\d+)-(\d*)/;

const nameOf = (index: number): string => `cmi.objectives.${index}.id`;

/** What the course system has of these fields, by name. */
export function readObjectives(session: Session): [name: string, value: string][] {
  const length = Math.min(Number(session.get('cmi.objectives._count')) || 0, MAX_PUZZLES);
  return Array.from({ length }, (_, index) => [nameOf(index), session.get(nameOf(index)) ?? '']);
}

export function winsInObjectives(objectives: readonly [string, string][]): Attempt[] {
  return objectives.flatMap(([, value], place) => {
    const [, board, wonIn, tried, struck, moves] = WIN.exec(value) ?? [];
    if (!board) return [];
    const route = Array.from(moves, Number);
    const run = route.length
      ? ({ status: 'complete', strikes: 0, history: route } as const)
      : FRESH_RUN;
    return {
      board,
      place,
      wonIn: Number(wonIn),
      route,
      tried: Number(tried),
      struck: Number(struck),
      run,
    };
  });
}

/** The list can have no gap, so an unwon puzzle has its field too, which play does not change. */
export function objective(index: number, result?: Result | null): Field {
  const name = `puzzle-${index + 1}`;
  const value = result?.isWon ? describeWin(name, result.attempt) : name;
  return { name: nameOf(index), value, standIn: `${value}_` };
}

function describeWin(name: string, { board, wonIn, tried, struck, route }: Attempt): string {
  const counts = [name, 'won', board, wonIn, tried, struck, ''].join('-');
  return counts.length + route.length < MAX_TEXT ? counts + route.join('') : counts;
}
