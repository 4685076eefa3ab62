// Finds the answers in any text. A code has no separator in it, so a CSV needs no parsing.
import type { Pausable } from '../../engine/pausable.js';
import { LONGEST_CODE } from '../assignment/class/answer-code.js';
import { CODE_CLOSING, CODE_OPENING, LINE_OPENING } from '../assignment/class/answer-line.js';

/** Something that looks like an answer. */
export interface Line {
  /** What stands before its code. It is never believed. */
  readonly start: string;
  /** Without its opening, its closing or any break in it. Empty if there is none. */
  readonly code: string;
  readonly isClosed: boolean;
}

/** What a mail program puts in a line that it wraps, quotes or encodes. */
const BREAK = String.raw`\s>=\u00ad\u200b-\u200d`;
/** More than the longest name and title, however they have been garbled. */
const LONGEST_START = 500;

const wrapped = (text: string): string =>
  [...text].map((character) => character.replace(/[[\]]/, '\\$&')).join(`[${BREAK}]{0,12}`);

/** A closing is not the opening of the next code, which would follow a code that was cut short. */
const CODE = `${wrapped(CODE_OPENING)}(?<code>[\\dA-Za-z${BREAK}]{0,${2 * LONGEST_CODE}})(?<closing>(?!${CODE_OPENING})${CODE_CLOSING})?`;
/** The end of a code whose opening is lost. */
const TAIL = `(?<![\\dA-Za-z])(?<tail>[\\dA-Za-z]{24,${LONGEST_CODE}})(?!${CODE_OPENING})${CODE_CLOSING}(?![\\w/!-])`;
const PARTS = new RegExp(`(?<opening>${wrapped(LINE_OPENING)})|${CODE}|${TAIL}`, 'g');
const BREAKS = new RegExp(`[${BREAK}]`, 'g');

export function* findLines(text: string): Pausable<Line[]> {
  const lines: Line[] = [];
  /** Where the last part ended, and whether that was an opening, which still needs its code. */
  let [end, isOpen] = [0, false];
  const closeUncoded = (): void => {
    if (isOpen)
      lines.push({ start: `${LINE_OPENING} ${firstLineOf(text, end)}`, code: '', isClosed: false });
  };

  for (const { 0: part, index, groups } of text.matchAll(PARTS)) {
    const { opening, code, closing, tail } = groups!;
    const hasStart = isOpen && !opening && index - end <= LONGEST_START;
    if (!hasStart) closeUncoded();
    if (!opening) {
      const start = hasStart
        ? `${LINE_OPENING} ${unwrapped(text.slice(end, index))}`
        : lastLineOf(text, end, index);
      if (tail) lines.push({ start: `${start} ${part}`, code: '', isClosed: false });
      else lines.push({ start, code: code.replace(BREAKS, ''), isClosed: !!closing });
    }
    [end, isOpen] = [index + part.length, !!opening];
    yield index / text.length;
  }
  closeUncoded();
  return lines;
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
