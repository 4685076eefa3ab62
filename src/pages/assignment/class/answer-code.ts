// What a learner hands in, as letters and digits alone. See docs/formats.md.
import { MAX_MOVES } from '../../../engine/rules/game.js';
import { MAX_PUZZLES } from '../assignment.js';
import { freshAttempt, winBy, type Attempt } from '../attempt.js';
import { LONGEST_NAME } from './name.js';

export interface Answer {
  /** The hash of its set's code. */
  readonly set: string;
  readonly name: string;
  /** One for each puzzle that was played. Their runs are left out. */
  readonly attempts: readonly Attempt[];
}

/** Ten wins of 999 moves take fewer. */
export const LONGEST_CODE = 8000;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
/** A code, read as one number, leaves 1 when divided by this prime. No change of one digit keeps that so. */
const PRIME = 2n ** 31n - 1n;

export function encodeAnswer({ set, name, attempts }: Answer): string {
  const characters = Array.from(name, (character) => character.codePointAt(0)!);
  const numbers = [
    parseInt(set, 36),
    characters.length,
    ...characters,
    attempts.length,
    ...attempts.flatMap(({ board, place, tried, struck, route }) => [
      parseInt(board, 36),
      place,
      tried,
      struck,
      route.length,
      ...inPairs(route),
    ]),
  ];
  let code = '';
  for (let rest = packed(numbers) * PRIME + 1n; rest > 0n; rest /= BASE) {
    code = DIGITS[Number(rest % BASE)] + code;
  }
  return code;
}

/** Null if the code is damaged. Its routes are still to be replayed. */
export function decodeAnswer(code: string): Answer | null {
  if (code.length > LONGEST_CODE || !/^[\dA-Za-z]+$/.test(code)) return null;
  const whole = [...code].reduce((sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
  if (whole % PRIME !== 1n) return null;

  const numbers = unpacked(whole / PRIME);
  let isSound = true;
  const next = (most = 2 ** 32): number => {
    const number = numbers.shift() ?? Infinity;
    isSound &&= number <= most;
    return isSound ? number : 0;
  };
  const list = <Item>(length: number, item: () => Item): Item[] => Array.from({ length }, item);
  const readAttempt = (): Attempt => {
    const attempt = {
      ...freshAttempt(next().toString(36), next(MAX_PUZZLES - 1)),
      tried: next(),
      struck: next(),
    };
    const moves = next(MAX_MOVES);
    const pairs = list(Math.ceil(moves / 2), () => next(99));
    const route = pairs.flatMap((pair) => [Math.floor(pair / 10), pair % 10]).slice(0, moves);
    return moves ? { ...attempt, ...winBy(route) } : attempt;
  };

  const set = next().toString(36);
  const name = String.fromCodePoint(...list(next(LONGEST_NAME), () => next(0x10ffff)));
  const attempts = list(next(MAX_PUZZLES), readAttempt);
  return isSound && numbers.length === 0 ? { set, name, attempts } : null;
}

function inPairs(route: readonly number[]): number[] {
  return route.flatMap((color, at) => (at % 2 ? [] : color * 10 + (route[at + 1] ?? 0)));
}

/** After a leading 1, each number has a byte for each seven bits. All but its last byte are 128 or more. */
function packed(numbers: readonly number[]): bigint {
  const bytes = numbers.flatMap((number) => {
    const own = [number % 128];
    for (let rest = Math.floor(number / 128); rest > 0; rest = Math.floor(rest / 128))
      own.unshift(128 + (rest % 128));
    return own;
  });
  return BigInt(`0x1${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`);
}

function unpacked(whole: bigint): number[] {
  const numbers: number[] = [];
  let number = 0;
  for (const pair of whole.toString(16).slice(1).match(/../g) ?? []) {
    const byte = parseInt(pair, 16);
    number = number * 128 + (byte % 128);
    if (byte >= 128) continue;
    numbers.push(number);
    number = 0;
  }
  return numbers;
}
