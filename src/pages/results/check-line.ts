import type { Pausable } from '../../engine/pausable.js';
import { shortHash } from '../../engine/saved/short-hash.js';
import type { PuzzleSet } from '../assignment/assignment.js';
import { decodeAnswer } from '../assignment/class/answer-code.js';
import { LINE_OPENING } from '../assignment/class/answer-line.js';
import { idOfName, tidyName } from '../assignment/class/name.js';
import { puzzlesFor } from '../assignment/draw-puzzle.js';
import { spareAttempts } from '../assignment/placing.js';
import { fittedTo, NO_PROGRESS, resultsOf, type Result } from '../assignment/progress.js';
import { floods } from '../shared/floods.js';
import type { Line } from './find-lines.js';

/** An answer whose every win has been replayed on its learner's own board. */
export interface Counted {
  readonly name: string;
  readonly results: readonly Result[];
  /** How many of its wins are on boards that have left the set. */
  readonly strayWins: number;
}

/** A line that counts in nothing. */
export interface Flagged {
  /** As the line gives it, which may be not at all. */
  readonly name: string;
  readonly cause: string;
  readonly detail: string;
  readonly line: Line;
}

const DAMAGED = 'Damaged, ask again.';

/** A name, the score, and perhaps a title. Word turns 1/2 into one character. */
const START = /^(?<name>.*):\s*(?:\d[\d\s]*\/\s*\d+|[¼-¾⅐-⅞])(?:,(?<title>.*))?/s;
/** What is left of letters that a spreadsheet could not encode. */
const LOST_LETTER = /[\ufffd?]/;
/** A character as a mail's source or a web page's spells it. */
const ESCAPE = /=[\dA-F]{2}|&#?\w+;/;

const baseLetters = new Intl.Collator('en', { sensitivity: 'base' });

export function* checkLine(set: PuzzleSet, line: Line): Pausable<Counted | Flagged> {
  const { name: written = '', title = '' } = START.exec(line.start)?.groups ?? {};
  const claimed = tidyName(written.replace(LINE_OPENING, ''));
  const flag = (name: string, cause: string, detail: string): Flagged => ({
    name,
    cause,
    detail,
    line,
  });

  if (!line.code) return flag(claimed, DAMAGED, 'The code is missing, or its start is changed.');
  if (!line.isClosed)
    return flag(claimed, DAMAGED, 'The end of the code is missing, or it is broken.');
  const answer = decodeAnswer(line.code);
  if (!answer || !idOfName(answer.name))
    return flag(claimed, DAMAGED, 'The code has been changed.');

  const name = tidyName(answer.name);
  if (claimed && !isNameOf(claimed, name, written.startsWith(LINE_OPENING))) {
    return flag(claimed, 'Under another name.', `This code was made by ${name}.`);
  }
  if (answer.set !== shortHash(set.code)) {
    return flag(name, 'For another set.', title.trim() && `This line says “${tidyName(title)}”.`);
  }

  const puzzles = yield* puzzlesFor(set, idOfName(name));
  const strays = spareAttempts(answer.attempts, puzzles);
  if (strays.length > 0 && strays.length === answer.attempts.length) {
    return flag(
      name,
      'For other boards.',
      'None of the boards that it was played on is in the set now.',
    );
  }
  const progress = fittedTo({ ...NO_PROGRESS, attempts: answer.attempts }, puzzles);
  const results = resultsOf(progress, puzzles) as Result[];
  const falseWin = results.findIndex(
    ({ puzzle, attempt }) => attempt.wonIn && !floods(puzzle.board, attempt.route),
  );
  if (falseWin >= 0) {
    return flag(name, 'Not a real win.', `Its moves do not flood puzzle ${falseWin + 1}.`);
  }
  return { name, results, strayWins: strays.filter(({ wonIn }) => wonIn).length };
}

/** @param isWhole Whether `claimed` is known to be the name alone, with no other words before it. */
function isNameOf(claimed: string, name: string, isWhole: boolean): boolean {
  // Excel reads a form's UTF-8 in this way.
  const misread = new TextDecoder('windows-1252').decode(new TextEncoder().encode(name));
  const words = claimed.split(/(?<=[\s,;:|"“])/);
  const readings = isWhole ? [claimed] : words.map((_, at) => words.slice(at).join(''));
  const isIllegible = ESCAPE.test(claimed) || (misread !== name && LOST_LETTER.test(claimed));
  return isIllegible || readings.some((each) => isAlike(each, name) || isAlike(each, misread));
}

/** Accents may be lost on the way, and an emoji dropped or spelled out as `:unicorn:`. */
function isAlike(one: string, other: string): boolean {
  const letters = (name: string): string =>
    idOfName(name.replace(/:\w+:/g, '')).replace(/\p{S}/gu, '');
  return baseLetters.compare(letters(one), letters(other)) === 0;
}
