import type { Attempt } from '../assignment/progress.js';

/** The standard's limit on a response. */
const MAX_RESPONSE = 255;
const REMOVED = 'removed from the set';

/** A value for the course system. */
export interface Field {
  readonly name: string;
  readonly value: string;
  /** Another valid value, to send first when a system wrongly believes that it has this one. */
  readonly standIn: string;
}

/**
 * One row in the teacher's report.
 * @param puzzle Null for an attempt whose puzzle has left the set.
 */
export function interaction(index: number, puzzle: string | null, attempt: Attempt): Field[] {
  const field = (name: string, value: string, standIn: string): Field => ({
    name: `cmi.interactions.${index}.${name}`,
    value,
    standIn,
  });
  const result = attempt.isWon ? 'correct' : attempt.struck ? 'wrong' : 'neutral';
  // A route that the saved data had no room for is still in the report, and must stay there.
  const isRouteLost = attempt.isWon && attempt.route.length === 0;
  const id = puzzle ? 'puzzle' : 'removed';
  return [
    field('id', `${id}-${index + 1}`, `${id}${index + 1}`),
    field('type', 'fill-in', 'performance'),
    ...(isRouteLost ? [] : [field('student_response', response(index, puzzle, attempt), '-')]),
    field('result', result, 'unanticipated'),
  ];
}

function response(
  index: number,
  puzzle: string | null,
  { isWon, route, tried, struck }: Attempt,
): string {
  const outcome = isWon ? `; route ${route.join('')}` : puzzle ? '; not won' : '';
  const counts = `; moves tried ${tried}; strikes ${struck}`;
  const whole = `${puzzle ?? REMOVED}${outcome}${counts}`;
  if (whole.length <= MAX_RESPONSE) return whole;

  const ending = ` (shortened)${counts}`;
  const short = (puzzle ? `puzzle ${index + 1}` : REMOVED) + outcome;
  const room = MAX_RESPONSE - ending.length;
  return (short.length > room ? `${short.slice(0, room - 3)}...` : short) + ending;
}

/** As HHHH:MM:SS. */
export function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}
