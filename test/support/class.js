// A class's set, and the lines that its learners send.
import { solve } from 'flood-it-5x5/engine';
import { runnerImport } from 'vite';

/** The pages are no part of dist/lib, so their modules are read from the source. */
export const { module: pages } = await runnerImport('./test/support/class-modules.ts', {
  configFile: false,
});

const drawn = (number, side, colors, difficulty) => ({
  number,
  width: side,
  height: side,
  colors,
  difficulty,
  slack: 0,
});

export const READY_SET = {
  code: 'k3x9q2ab',
  draw: 'p0w7d1zz',
  title: 'Week 1',
  lang: 'en',
  theme: '',
  mode: 'challenge',
  symbols: 'letters',
  palette: '',
  winsNeeded: 3,
  puzzles: [
    drawn(1, 4, 3, 'easy'),
    drawn(2, 5, 4, 'easy'),
    drawn(3, 5, 4, 'medium'),
    drawn(4, 6, 4, 'medium'),
    drawn(5, 6, 4, 'hard'),
  ],
};

/**
 * The line of a learner who has played a set.
 * @param outcomes A letter for each puzzle: `w` for won, `t` for tried, and `-` for not opened.
 * @param routeOf Their moves on a won puzzle.
 */
export function lineOf(
  name,
  outcomes,
  set = READY_SET,
  routeOf = ({ board }) => solve(board).moves,
) {
  const { answerLine, boardHash, finish, freshAttempt, idOfName, puzzlesFor, winBy } = pages;
  const results = finish(puzzlesFor(set, idOfName(name))).map((puzzle, place) => {
    const isWon = outcomes[place] === 'w';
    const counts = 'wt'.includes(outcomes[place] ?? '-') && {
      tried: 10 * (place + 1) + name.length,
      struck: place % 3,
    };
    const attempt = {
      ...freshAttempt(boardHash(puzzle), place),
      ...counts,
      ...(isWon && winBy(routeOf(puzzle))),
    };
    return { puzzle, attempt, isWon };
  });
  return answerLine(set, name, results);
}

function readRows(text, set) {
  const { checkLine, findLines, finish, rowsOf } = pages;
  const checked = finish(findLines(text)).map((line) => finish(checkLine(set, line)));
  return rowsOf(set, checked);
}

/** Each row that a text gives: a name with its score, or with the cause of its flag. */
export function rowsIn(text, set = READY_SET) {
  return readRows(text, set).map(({ name, score, cause }) => [name, cause ?? score]);
}

export function notesIn(text, set = READY_SET) {
  return readRows(text, set).flatMap(pages.notesOn);
}
