import { gameIdOf, readGameId, readLimit } from '../../engine/notation/game-id.js';
import { parseBoard } from '../../engine/notation/parse.js';
import { MAX_PUZZLES } from '../assignment/assignment.js';
import {
  DIFFICULTIES,
  FIRST_DESIGN,
  FIRST_PUZZLE,
  LANGUAGES,
  MODES,
  readColorCount,
  readSlack,
  THEMES,
  type Design,
  type PuzzleDesign,
} from './design.js';

// The design as a URL fragment, which no server sees. Defaults are left out. The first puzzle's
// names are plain, as in the addresses of the first release, and the second's begin with "2.".

const prefixOf = (index: number): string => (index ? `${index + 1}.` : '');

export function toFragment({ puzzles, ...settings }: Design): string {
  const fragment = new URLSearchParams();
  function write<Values extends object>(prefix: string, values: Values, defaults: Values): void {
    for (const [name, value] of Object.entries(values)) {
      if (value !== defaults[name as keyof Values]) fragment.set(prefix + name, String(value));
    }
  }

  puzzles.forEach(({ board, kind, ...rest }, index) => {
    fragment.set(`${prefixOf(index)}board`, gameIdOf({ board }));
    if (kind !== 'fixed') fragment.set(prefixOf(index) + kind, 'true');
    write(prefixOf(index), rest, FIRST_PUZZLE);
  });
  write('', settings, FIRST_DESIGN);
  return `#${fragment}`;
}

/** @throws A PuzzleError if the address has been damaged. */
export function fromFragment(hash: string): Design {
  const fragment = new URLSearchParams(hash.slice(1));
  const text = (name: string): string => fragment.get(name) ?? '';
  const choice = <Key extends string>(name: string, options: Record<Key, string>): Key => {
    const keys = Object.keys(options) as Key[];
    return keys.find((key) => key === text(name)) ?? keys[0];
  };

  function readPuzzle(prefix: string): PuzzleDesign {
    const [board, colors, pastedLimit] = ['board', 'colors', 'pastedLimit'].map((name) =>
      text(prefix + name),
    );
    return {
      kind: (['daily', 'drawn'] as const).find((kind) => text(prefix + kind) === 'true') ?? 'fixed',
      board: board ? (readGameId(board)?.board ?? parseBoard(board)) : FIRST_PUZZLE.board,
      seed: text(`${prefix}seed`),
      colors: colors ? readColorCount(colors) : FIRST_PUZZLE.colors,
      difficulty: choice(`${prefix}difficulty`, DIFFICULTIES),
      slack: readSlack(text(`${prefix}slack`)),
      pastedLimit: pastedLimit ? readLimit(pastedLimit) : 0,
    };
  }

  const puzzles = Array.from({ length: MAX_PUZZLES }, (_, index) => prefixOf(index))
    .filter((prefix) => !prefix || fragment.has(`${prefix}board`))
    .map(readPuzzle);
  const selected = Number(text('selected'));
  return {
    puzzles,
    selected: selected in puzzles ? selected : 0,
    draw: text('draw'),
    title: text('title'),
    mode: choice('mode', MODES),
    persist: text('persist') === 'true',
    lang: choice('lang', LANGUAGES),
    theme: choice('theme', THEMES),
    address: text('address'),
  };
}
