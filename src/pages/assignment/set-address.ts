// A set as the part of a class link after its `#`, which no server sees. See docs/formats.md.
import { allowsDifficulty, readDifficulty } from '../../engine/generate/recipe.js';
import { readGameId } from '../../engine/notation/game-id.js';
import { PuzzleError } from '../../engine/puzzle-error.js';
import { MAX_MOVES } from '../../engine/rules/game.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import { readPalette } from '../../engine/settings/palette.js';
import { fromBase64, toBase64 } from '../shared/base64.js';
import { MAX_PUZZLES, type DrawnPuzzle, type PuzzleSet } from './assignment.js';

export const SET_OPENING = '#set=';
const VERSION = '1';

// Values are written as lists, in these orders, since their names would double the link.
const SET_FIELDS = [
  'code',
  'draw',
  'title',
  'lang',
  'theme',
  'mode',
  'symbols',
  'palette',
  'winsNeeded',
] as const;
const DRAWN_FIELDS = ['number', 'width', 'height', 'colors', 'difficulty', 'slack'] as const;

/** It has no character that a mail program would escape, and ends with a hash of the rest. */
export function formatSet(set: PuzzleSet): string {
  const puzzles = set.puzzles.map((puzzle) =>
    typeof puzzle === 'string' ? puzzle : DRAWN_FIELDS.map((name) => puzzle[name]),
  );
  const text = toBase64Url(JSON.stringify([puzzles, ...SET_FIELDS.map((name) => set[name])]));
  return `${SET_OPENING}${VERSION}.${text}.${shortHash(text)}`;
}

/** @throws A PuzzleError with the code `no-set`, `later-set` or `damaged-set`. */
export function readSet(hash: string): PuzzleSet {
  if (!hash.startsWith(SET_OPENING)) {
    throw new PuzzleError('no-set', 'This address holds no set of puzzles.');
  }
  // A link may have taken in the full stop or the bracket that followed it.
  const [, version, text, check] =
    /^(\d+)\.([\w-]+)\.([\da-z]+)/.exec(hash.slice(SET_OPENING.length)) ?? [];
  if (!text || shortHash(text) !== check) throw damaged();
  if (version !== VERSION) {
    throw new PuzzleError(
      'later-set',
      'This link is from a newer version of Flood-It than this page.',
    );
  }
  try {
    const [puzzles, ...values] = JSON.parse(fromBase64Url(text)) as [unknown[], ...unknown[]];
    return checkedSet({
      ...named(SET_FIELDS, values),
      puzzles: puzzles.map((each) => (Array.isArray(each) ? named(DRAWN_FIELDS, each) : each)),
    });
  } catch {
    throw damaged();
  }
}

/** For a set that has come from a link or a file. It throws unless every puzzle can be played. */
export function checkedSet(given: object): PuzzleSet {
  const set = given as PuzzleSet;
  const { code, draw, title, lang, theme, mode, symbols, palette, winsNeeded, puzzles } = set;
  const isSound =
    [code, draw, title, lang, palette].every((text) => typeof text === 'string') &&
    ['', 'light', 'dark'].includes(theme) &&
    ['challenge', 'practice'].includes(mode) &&
    ['letters', 'shapes'].includes(symbols) &&
    isWhole(puzzles.length, 1, MAX_PUZZLES) &&
    isWhole(winsNeeded, 1, puzzles.length) &&
    puzzles.every((each) =>
      typeof each === 'string' ? readGameId(each)?.mode === mode : canBeDrawn(each),
    );
  if (!isSound) throw damaged();
  readPalette(palette);
  return set;
}

function canBeDrawn(puzzle: DrawnPuzzle): boolean {
  const { number, width, height, colors, difficulty = '', slack } = puzzle;
  return (
    [number, width, height, colors].every((value) => isWhole(value, 1, Infinity)) &&
    isWhole(slack, 0, MAX_MOVES) &&
    allowsDifficulty(puzzle) &&
    readDifficulty(difficulty, puzzle) === difficulty
  );
}

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function named(names: readonly string[], values: readonly unknown[]): object {
  return Object.fromEntries(names.map((name, at) => [name, values[at]]));
}

function damaged(): PuzzleError {
  return new PuzzleError(
    'damaged-set',
    'This link is damaged: a part of it is missing or changed.',
  );
}

function toBase64Url(text: string): string {
  return toBase64(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): string {
  return fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
}
