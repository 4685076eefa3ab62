import { shortHash } from '../../../engine/saved/short-hash.js';
import { UNTITLED, type PuzzleSet } from '../assignment.js';
import { isPlayed } from '../attempt.js';
import { winsIn, type Results } from '../progress.js';
import { encodeAnswer } from './answer-code.js';

/** It shows where an answer begins in a mailbox, and keeps a spreadsheet from taking a name for a formula. */
export const LINE_OPENING = '[Flood-It]';
/** The digit is the format's version. */
export const CODE_OPENING = '#F1';
export const CODE_CLOSING = '#';

const LONGEST_TITLE = 16;

/** As in `[Flood-It] Pupil 7: 3/5, Week 1 #F1…#`. It reads the same in every language. */
export function answerLine({ code, title }: PuzzleSet, name: string, results: Results): string {
  const attempts = results.flatMap((result) => result?.attempt ?? []).filter(isPlayed);
  const answer = encodeAnswer({ set: shortHash(code), name, attempts });
  const score = `${winsIn(results)}/${results.length}`;
  const about = title === UNTITLED ? '' : `, ${shortened(withoutMarks(title))}`;
  return `${LINE_OPENING} ${withoutMarks(name)}: ${score}${about} ${CODE_OPENING}${answer}${CODE_CLOSING}`;
}

/** These part the line, and make no difference to a name. */
function withoutMarks(text: string): string {
  return text.replace(/[\s:#[\]]+/g, ' ').trim();
}

function shortened(title: string): string {
  const characters = [...title];
  return characters.length > LONGEST_TITLE
    ? `${characters.slice(0, LONGEST_TITLE - 1).join('')}…`
    : title;
}
