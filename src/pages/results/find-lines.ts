// Finds the answers in any text. A code has no separator in it, so a CSV needs no parsing.
import type { Pausable } from '../../engine/pausable.js';
import { decodeAnswer, LONGEST_CODE } from '../assignment/class/answer-code.js';
import { CODE_CLOSING, CODE_OPENING, LINE_OPENING } from '../assignment/class/answer-line.js';
import { fromBase64 } from '../shared/base64.js';

/** Something that looks like an answer. */
export interface Line {
  /** What stands before its code. It is never believed. */
  readonly start: string;
  /** Without its opening, its closing or any break in it. Empty if there is none. */
  readonly code: string;
  readonly isClosed: boolean;
}

/** What a mail program puts in a line that it wraps, quotes or encodes. */
const BREAK = String.raw`\s>=\u00ad\u200b-\u200f`;
/** More than the longest name and title, however they have been garbled. */
const LONGEST_START = 500;

/** Less than any answer's code, and more than a color such as #F15A24. */
const SHORTEST_CODE = 8;

const wrapped = (characters: readonly string[]): string => characters.join(`[${BREAK}]{0,12}`);
const inEitherCase = (character: string): string =>
  /\w/.test(character)
    ? `[${character.toLowerCase()}${character.toUpperCase()}]`
    : `\\${character}`;

const OPENING = `(?<opening>${wrapped([...LINE_OPENING].map(inEitherCase))})`;
/** A closing is not the opening of the next code, which would follow a code that was cut short. */
const CODE = `${wrapped([...CODE_OPENING])}(?<code>[\\dA-Za-z${BREAK}]{0,${2 * LONGEST_CODE}})(?<closing>(?!${CODE_OPENING})${CODE_CLOSING})?`;
/** The end of a code whose opening is lost. */
const TAIL = `(?<![\\dA-Za-z])(?<tail>[\\dA-Za-z]{24,${LONGEST_CODE}})(?!${CODE_OPENING})${CODE_CLOSING}(?![\\w/!-])`;
/** A double-click selects a code without its marks. */
const BARE = `(?<![\\dA-Za-z])${CODE_OPENING.slice(1)}(?<bare>[\\dA-Za-z]{${SHORTEST_CODE},${LONGEST_CODE}})`;
const PARTS = new RegExp([OPENING, CODE, TAIL, BARE].join('|'), 'g');
const BREAKS = new RegExp(`[${BREAK}]`, 'g');

/** A mail's body may be written in this way. */
const BASE64_BLOCK = /^(?:[\dA-Za-z+/]{60,76}\r?\n)+(?:[\dA-Za-z+/]*={0,2}$)?/gm;

export function* findLines(pasted: string): Pausable<Line[]> {
  const text = pasted.replace(BASE64_BLOCK, decodedIfOurs);
  const lines: Line[] = [];
  /** Where the last part ended, and whether that was an opening, which still needs its code. */
  let [end, isOpen] = [0, false];
  const closeUncoded = (): void => {
    if (isOpen)
      lines.push({ start: `${LINE_OPENING} ${firstLineOf(text, end)}`, code: '', isClosed: false });
  };

  for (const { 0: part, index, groups } of text.matchAll(PARTS)) {
    const { opening, closing, tail, bare, code: broken = '' } = groups!;
    // With no closing, what follows a break may be the rest of a private mail.
    const code = bare ?? (closing ? broken.replace(BREAKS, '') : broken.split(BREAKS)[0]);
    const hasStart = isOpen && !opening && index - end <= LONGEST_START;
    const isChance = bare
      ? !decodeAnswer(bare)
      : part.startsWith(CODE_OPENING) && code.length < SHORTEST_CODE;
    if (isChance && !hasStart) continue;
    if (!hasStart) closeUncoded();
    if (!opening) {
      const start = hasStart
        ? `${LINE_OPENING} ${unwrapped(text.slice(end, index))}`
        : lastLineOf(text, end, index);
      if (tail) lines.push({ start: `${start} ${part}`, code: '', isClosed: false });
      else lines.push({ start, code, isClosed: !!(closing ?? bare) });
    }
    [end, isOpen] = [index + part.length, !!opening];
    yield index / text.length;
  }
  closeUncoded();
  return lines;
}

function decodedIfOurs(block: string): string {
  const digits = block.replace(/[\s=]/g, '');
  const text = digits.length % 4 === 1 ? '' : fromBase64(digits);
  return text.includes(LINE_OPENING) ? `${text}\n` : block;
}

function unwrapped(text: string): string {
  return text
    .replace(/=\r?\n/g, '')
    .replace(/[\r\n][\s>]*/g, ' ')
    .trim();
}

function firstLineOf(text: string, from: number): string {
  return text
    .slice(from, from + LONGEST_START)
    .trim()
    .split(/[\r\n]|\[/)[0];
}

function lastLineOf(text: string, from: number, to: number): string {
  return text
    .slice(Math.max(from, to - LONGEST_START), to)
    .trim()
    .split(/[\r\n]/)
    .at(-1)!;
}

/** As the teacher is shown it. */
export function textOfLine({ start, code, isClosed }: Line): string {
  return `${start} ${code && CODE_OPENING}${code}${isClosed ? CODE_CLOSING : ''}`.trim();
}
