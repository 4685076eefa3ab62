// An attempt stays with its board, whatever a teacher does to the set between visits.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatBoard, generateBoard, playRoute, solve } from 'flood-it-5x5/engine';
import { runnerImport } from 'vite';
import { shortHash } from '../../dist/lib/engine/saved/short-hash.js';

const load = async (name) =>
  (await runnerImport(`./src/pages/assignment/${name}.ts`, { configFile: false })).module;
const { Learner } = await load('learner');
const { decodeProgress, encodeProgress } = await load('progress-format');

/** So small that one route often wins several of them. */
const BOARDS = [...'abcdef'].map((seed) => {
  const board = generateBoard(seed, { width: 3, height: 2, colors: 3 });
  return { board, route: solve(board).moves };
});

const idOf = ({ number, slack }) =>
  formatBoard(BOARDS[number].board, BOARDS[number].route.length + slack);

/** The shortest route, with idle moves after it. */
function winningRoute({ number }, more) {
  const route = [...BOARDS[number].route];
  while (more-- > 0) route.push((route.at(-1) + 1) % 3);
  return route;
}

/** A visit on what was stored. `play` stands in for the widget, and tells one of its events. */
async function visit(puzzles, text, settings) {
  const game = Object.assign(new EventTarget(), { restore: () => true });
  const learner = new Learner({ mode: 'challenge', puzzles, ...settings }, game);
  const ready = once(learner, 'ready');
  learner.open(settings?.learner ?? '', decodeProgress(text).progress);
  await ready;
  const play = (type, history) => {
    const status = type === 'complete' ? type : 'playing';
    game.dispatchEvent(new CustomEvent(type, { detail: { status, strikes: 0, history } }));
  };
  return { learner, play };
}

/** Format 2, as the releases wrote it. */
function olderText({ results }) {
  const lists = [
    ({ puzzle, attempt, isWon }) =>
      [shortHash(formatBoard(puzzle.board, puzzle.limit)), +isWon, attempt.tried, 0].join(),
    ({ attempt }) => attempt.route.join(''),
    () => '00',
  ];
  return `2|set|0|0|${lists.map((each) => results.map(each).join(';')).join('|')}|.`;
}

const puzzle = fc.record({ number: fc.nat(BOARDS.length - 1), slack: fc.nat(3) });
const plays = fc.array(fc.record({ at: fc.nat(9), idle: fc.option(fc.nat(3)) }), { maxLength: 4 });
const visits = (sets) => fc.array(fc.tuple(sets, plays), { minLength: 2, maxLength: 6 });
const holds = (...rest) => fc.assert(fc.asyncProperty(...rest), { seed: 5, numRuns: 200 });

/** Plays as planned, and tells `note` the board and the length of each win, or null for a move. */
function playOut({ learner, play }, set, plans, note) {
  for (const { at, idle } of plans) {
    const index = at % set.length;
    const route = winningRoute(set[index], Math.min(idle, set[index].slack));
    learner.turnTo(index);
    if (!learner.results[index].isWon) note(set[index].number, null);
    play('move', route.slice(0, 1));
    if (idle === null) continue;
    play('complete', route);
    note(set[index].number, route.length);
  }
}

test('no attempt changes board, and a win counts exactly while its route is within the limit', async () => {
  const sets = fc.uniqueArray(puzzle, { minLength: 1, selector: ({ number }) => number });
  await holds(visits(sets), fc.boolean(), async (history, beginsOlder) => {
    const truth = BOARDS.map(() => ({ tried: 0, shortest: Infinity }));
    let text = '';
    for (const [turn, [set, plans]] of history.entries()) {
      const opened = await visit(set.map(idOf), text);
      assert.deepEqual(
        opened.learner.results.map(({ isWon, attempt }) => [isWon, attempt.tried]),
        set.map(({ number, slack }) => [
          truth[number].shortest <= BOARDS[number].route.length + slack,
          truth[number].tried,
        ]),
      );
      playOut(opened, set, plans, (number, length) => {
        if (length === null) truth[number].tried++;
        else truth[number].shortest = Math.min(truth[number].shortest, length);
      });
      const isOlder = beginsOlder && turn === 0;
      text = isOlder ? olderText(opened.learner) : encodeProgress(opened.learner.progress);
    }
  });
});

test('where a set repeats a board, a win counts once, and an unchanged set opens as it was left', async () => {
  const sets = fc.array(puzzle, { minLength: 1, maxLength: 10 });
  await holds(visits(sets), async (history) => {
    const wins = BOARDS.map(() => []);
    let text = '';
    for (const [set, plans] of history) {
      const opened = await visit(set.map(idOf), text);
      for (const [number, lengths] of wins.entries()) {
        const own = opened.learner.results.filter((_, index) => set[index].number === number);
        const ticks = own.filter(({ isWon }) => isWon).length;
        const fits = own.some(({ puzzle }) => Math.min(...lengths) <= puzzle.limit);
        assert.ok(ticks <= lengths.length && ticks >= fits, `${ticks} for ${lengths}`);
      }
      playOut(opened, set, plans, (number, length) => length && wins[number].push(length));
      text = encodeProgress(opened.learner.progress);
      assert.deepEqual((await visit(set.map(idOf), text)).learner.results, opened.learner.results);
    }
  });
});

test('a route that happens to win another board of the ready set stays with its own', async () => {
  const settings = { draw: 'kgds9hb7', learner: 'pupil2' };
  const shape = { width: 5, height: 5, colors: 4 };
  const second = { ...shape, number: 2, difficulty: 'easy', slack: 0 };
  const third = { ...shape, number: 3, difficulty: 'medium', slack: 0 };
  const route = Array.from('0123120', Number);
  const { learner, play } = await visit([second, third], '', settings);
  play('complete', route);

  const changed = [third, second].map((each) => ({ ...each, slack: 2 }));
  for (const text of [olderText(learner), encodeProgress(learner.progress)]) {
    const { results } = (await visit(changed, text, settings)).learner;
    assert.ok(playRoute(results[0].puzzle.board, route).flooded);
    assert.deepEqual(
      results.map(({ isWon }) => isWon),
      [false, true],
    );
  }
});
