import { gameIdOf } from '../../../engine/notation/game-id.js';
import type { Attempt } from '../attempt.js';
import type { Result } from '../progress.js';
import { MAX_TEXT, type Field } from './field.js';

/** A result whose puzzle is null has left the set. */
export interface Entry extends Omit<Result, 'puzzle'> {
  readonly puzzle: Result['puzzle'] | null;
}

const SHORTENED = ' (shortened)';

/** One entry in the teacher's report. */
export function interaction(index: number, entry: Entry): Field[] {
  const { puzzle, attempt, isWon } = entry;
  const field = (name: string, value: string, standIn: string): Field => ({
    name: `cmi.interactions.${index}.${name}`,
    value,
    standIn,
  });
  const result = isWon ? 'correct' : attempt.struck ? 'wrong' : 'neutral';
  // A route that the saved data had no room for is still in the report, and must stay there.
  const isRouteLost = isWon && attempt.route.length === 0;
  const id = puzzle ? 'puzzle' : 'removed';
  return [
    field('id', `${id}-${index + 1}`, `${id}${index + 1}`),
    field('type', 'fill-in', 'performance'),
    ...(isRouteLost ? [] : [field('student_response', response(index, entry), '-')]),
    field('result', result, 'unanticipated'),
  ];
}

/** A long one gives up its game ID first, and then the end of its route. */
function response(index: number, { puzzle, attempt, isWon }: Entry): string {
  const { tried, struck, route } = attempt;
  const summary = `${outcome(attempt, isWon)}; moves tried ${tried}; strikes ${struck}`;
  const text = summary + (route.length ? `; route ${route.join('')}` : '');
  const ending = `; ${puzzle ? gameIdOf(puzzle) : 'removed from the set'}`;
  if (text.length + ending.length <= MAX_TEXT) return text + ending;

  const shortEnding = (puzzle ? `; puzzle ${index + 1}` : ending) + SHORTENED;
  const room = MAX_TEXT - shortEnding.length;
  return (text.length > room ? `${text.slice(0, room - 3)}...` : text) + shortEnding;
}

function outcome({ wonIn, route }: Attempt, isWon: boolean): string {
  const moves = `${wonIn} ${wonIn === 1 ? 'move' : 'moves'}`;
  if (isWon) return `won in ${moves}`;
  return route.length ? `not won, since ${moves} is now over the limit` : 'not won';
}
