import type { Assignment, PuzzleSet } from './assignment.js';
import { readSet } from './set-address.js';

/**
 * What the builder has written into this page, or else the set in its address.
 * @throws A PuzzleError if it has neither.
 */
export function setOfPage(): Assignment | PuzzleSet {
  const written = document.getElementById('assignment')!.textContent;
  if (written) return JSON.parse(written) as Assignment;
  addEventListener('hashchange', () => location.reload());
  return readSet(location.hash);
}
