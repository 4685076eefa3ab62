// What the page remembers of its visitor: each tab's board, and how far up the ladder they are.
// The element saves the runs.
import { withStorage } from '../shared/storage.js';
import {
  isLevel,
  isSeed,
  newSeed,
  PUZZLES,
  TOP_LEVEL,
  type Choice,
  type PuzzleName,
} from './puzzles.js';

const KEY = 'flood-it-5x5-front-page';

/** By tab, its seed or its level. `reached` is the highest level that a win has opened. */
type Memory = Partial<Record<PuzzleName | 'reached', unknown>>;

/** Where storage is blocked, this lasts for the visit. */
let memory: Memory = {};

/** Read each time, since another tab may have climbed. */
function recall(): Memory {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? '{}') as Memory);
  return { ...memory, ...stored };
}

/** False where storage is blocked. */
function remember(changes: Memory): boolean {
  memory = { ...recall(), ...changes };
  return withStorage((storage) => storage.setItem(KEY, JSON.stringify(memory))) !== null;
}

export const canRemember = (): boolean => remember({});

export function levelReached(): number {
  return [recall().reached].find(isLevel) ?? 1;
}

export function levelInHand(): number {
  return [recall().ladder].find(isLevel) ?? levelReached();
}

/** Reads a query such as `?puzzle=hard&seed=k3x9a`. What it leaves out is as the visitor left it. */
export function choiceIn(query: string): Choice {
  const parameters = new URLSearchParams(query);
  const name = parameters.get('puzzle') ?? '';
  const puzzle = Object.hasOwn(PUZZLES, name) ? (name as PuzzleName) : 'original';
  if (puzzle === 'ladder')
    return { puzzle, level: [Number(parameters.get('level'))].find(isLevel) ?? levelInHand() };
  if (!PUZZLES[puzzle].isGenerated) return { puzzle };
  return { puzzle, seed: [parameters.get('seed'), recall()[puzzle]].find(isSeed) ?? newSeed() };
}

/** Makes this the board that its tab returns to. */
export function takeUp({ puzzle, seed, level }: Choice): void {
  if (seed ?? level) remember({ [puzzle]: seed ?? level });
}

/** Opens the level that this win earns, and returns the next puzzle. Past the ladder's top are the classic boards. */
export function noteWin({ puzzle, level }: Choice): Choice {
  const opened = level ? level + 1 : PUZZLES[puzzle].opens;
  if (!opened) return { puzzle, seed: newSeed() };
  if (opened > TOP_LEVEL) return choiceIn('?puzzle=classic');
  remember({ reached: Math.max(opened, levelReached()) });
  return { puzzle: 'ladder', level: level ? opened : levelReached() };
}
