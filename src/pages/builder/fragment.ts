import { COLOR_NAMES, MAX_SIDE, type Board } from '../../engine/rules/board.js';
import { MAX_MOVES } from '../../engine/rules/game.js';
import { gameIdOf, readGameId, readLimit } from '../../engine/notation/game-id.js';
import { readWholeNumber } from '../../engine/notation/number.js';
import { parseBoard } from '../../engine/notation/parse.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import { readPalette, type PaletteEntry } from '../../engine/settings/palette.js';
import { MAX_PUZZLES } from '../assignment/assignment.js';
import {
  DESTINATIONS,
  DIFFICULTIES,
  DONE_STATUSES,
  FIGURE_MODES,
  FIRST_DESIGN,
  FIRST_PUZZLE,
  LANGUAGES,
  MODES,
  readColorCount,
  readPuzzleNumber,
  readSlack,
  SYMBOLS,
  THEMES,
  type Design,
  type OwnBoard,
  type PuzzleDesign,
} from './design.js';
import { formatKeptMeasure, readKeptMeasure, type KeptMeasure } from './kept-measure.js';
import { SEED_LENGTH } from './recipes.js';

// The design as a URL fragment, which no server sees. Defaults are left out. The first puzzle's
// names are plain, as in the addresses of the first release, and the second's begin with "2.".
// It opens with `v` and closes with `end`, so that one that was cut short can be told.

const prefixOf = (index: number): string => (index ? `${index + 1}.` : '');

export function toFragment({ puzzles, palette, ...settings }: Design): string {
  const fragment = new URLSearchParams({ v: '2' });
  function write<Values extends object>(prefix: string, values: Values, defaults: Values): void {
    for (const [name, value] of Object.entries(values)) {
      if (String(value) !== String(defaults[name as keyof Values]))
        fragment.set(prefix + name, String(value));
    }
  }

  function writeBoard(prefix: string, board: Board, keptMeasure: KeptMeasure | null): void {
    fragment.set(`${prefix}board`, gameIdOf({ board }));
    if (keptMeasure) fragment.set(`${prefix}searched`, formatKeptMeasure(keptMeasure));
  }

  puzzles.forEach(({ board, keptMeasure, kind, own, keepsStreak, ...rest }, index) => {
    const prefix = prefixOf(index);
    writeBoard(prefix, board, keptMeasure);
    if (kind !== 'fixed') fragment.set(prefix + kind, 'true');
    if (kind === 'daily') fragment.set(`${prefix}keepsStreak`, String(keepsStreak));
    write(prefix, rest, { ...FIRST_PUZZLE, number: index + 1 });
    if (!own) return;
    const { difficulty, pastedLimit } = own;
    writeBoard(`${prefix}own.`, own.board, own.keptMeasure);
    write<Partial<OwnBoard>>(`${prefix}own.`, { difficulty, pastedLimit }, FIRST_PUZZLE);
  });
  write('', settings, FIRST_DESIGN);
  palette.forEach(({ name, fill }, color) => {
    if (name) fragment.set(`name${color}`, name);
    if (fill) fragment.set(`fill${color}`, fill.slice(1));
  });
  fragment.set('end', '1');
  return `#${fragment}`;
}

function isCutShort(fragment: URLSearchParams): boolean {
  if (fragment.has('v')) return !fragment.has('end');
  // An older address has no such marks, but drawn boards need all of `draw`, which follows them.
  const names = [...fragment.keys()];
  const leastLength = names.at(-1) === 'draw' ? SEED_LENGTH : 1;
  const needsDraw = names.some((name) => name.endsWith('drawn'));
  return needsDraw && (fragment.get('draw') ?? '').length < leastLength;
}

/** @throws A PuzzleError if the address has been damaged. */
export function fromFragment(hash: string): Design {
  const fragment = new URLSearchParams(hash.slice(1));
  if (isCutShort(fragment)) {
    throw new PuzzleError(
      'address',
      'The address is damaged: its end is missing. Copy the whole of it, and open that.',
    );
  }
  const text = (name: string): string => fragment.get(name) ?? '';
  const choice = <Key extends string>(name: string, options: Record<Key, string>): Key => {
    const keys = Object.keys(options) as Key[];
    return keys.find((key) => key === text(name)) ?? keys[0];
  };

  const numbers = (name: string): number[] =>
    text(name)
      .match(/\d+/g)
      ?.slice(0, MAX_SIDE ** 2)
      .map(Number) ?? [];

  function readBoardFields(prefix: string): OwnBoard {
    const [id, pastedLimit] = [text(`${prefix}board`), text(`${prefix}pastedLimit`)];
    const board = id ? (readGameId(id)?.board ?? parseBoard(id)) : FIRST_PUZZLE.board;
    return {
      board,
      keptMeasure: readKeptMeasure(text(`${prefix}searched`), board),
      difficulty: choice(`${prefix}difficulty`, DIFFICULTIES),
      pastedLimit: pastedLimit ? readLimit(pastedLimit) : 0,
    };
  }

  function readPuzzle(prefix: string, index: number): PuzzleDesign {
    const [number, colors] = [text(`${prefix}number`), text(`${prefix}colors`)];
    const kind = (['daily', 'drawn'] as const).find((kind) => text(prefix + kind) === 'true');
    const { board, difficulty, pastedLimit, keptMeasure } = readBoardFields(prefix);
    // In older addresses `persist` says this for a daily too.
    const keepsStreak = text(`${prefix}keepsStreak`) || text('persist');
    return {
      kind: kind ?? 'fixed',
      board,
      number: number ? readPuzzleNumber(number) : index + 1,
      seed: text(`${prefix}seed`),
      colors: colors ? readColorCount(colors) : FIRST_PUZZLE.colors,
      difficulty: difficulty || (kind === 'drawn' ? 'medium' : ''),
      awaitedSeed: text(`${prefix}awaitedSeed`),
      slack: readSlack(text(`${prefix}slack`)),
      pastedLimit,
      keptMeasure,
      own: fragment.has(`${prefix}own.board`) ? readBoardFields(`${prefix}own.`) : null,
      keepsStreak: kind !== 'daily' || keepsStreak === 'true',
    };
  }

  function readColor(color: number): PaletteEntry {
    const fill = text(`fill${color}`);
    return { name: text(`name${color}`), fill: fill && readPalette(`#${fill}`)[0].fill };
  }

  const puzzles = Array.from({ length: MAX_PUZZLES }, (_, index) => prefixOf(index))
    .filter((prefix) => !prefix || fragment.has(`${prefix}board`))
    .map(readPuzzle);
  const selected = Number(text('selected'));
  const design: Design = {
    puzzles,
    selected: selected in puzzles ? selected : 0,
    code: text('code'),
    draw: text('draw'),
    doneAt: readWholeNumber('Done when', text('doneAt') || '0', 0, MAX_PUZZLES),
    doneStatus: choice('doneStatus', DONE_STATUSES),
    title: text('title'),
    mode: choice('mode', MODES),
    isFigure: text('isFigure') === 'true' && puzzles.length === 1 && puzzles[0].kind === 'fixed',
    shownAs: choice('shownAs', FIGURE_MODES),
    opensAfter: numbers('opensAfter')[0] ?? 0,
    moves: numbers('moves').slice(0, MAX_MOVES),
    marks: numbers('marks'),
    persist: text('persist') === 'true',
    lang: choice('lang', LANGUAGES),
    symbols: choice('symbols', SYMBOLS),
    palette: COLOR_NAMES.map((_, color) => readColor(color)),
    theme: choice('theme', THEMES),
    destination: choice('destination', DESTINATIONS),
    address: text('address'),
  };
  return fragment.has('board') && !fragment.has('v') ? asPublishedEarlier(design) : design;
}

/** An older address has no code, and its challenge's course may rely on the status `passed`. */
function asPublishedEarlier(design: Design): Design {
  const { draw, mode, puzzles } = design;
  return {
    ...design,
    code: draw || shortHash(puzzles.map(({ board }) => gameIdOf({ board })).join()),
    doneStatus: mode === 'challenge' ? 'passed' : 'completed',
  };
}
