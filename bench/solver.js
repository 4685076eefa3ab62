import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateBoard, parseBoard, solve } from 'flood-it-5x5/engine';
import { commonestColor, greedyRoute, largestRegion } from '../dist/lib/engine/analysis/greedy.js';
import { replay } from '../dist/lib/engine/rules/flood.js';
import { finish } from '../dist/lib/engine/pausable.js';
import { releasedPackage } from './release.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function generated(count, side, colors) {
  const rows = Array.from({ length: count }, (_, seed) => ({
    board: generateBoard(`bench ${seed}`, { width: side, colors }),
  }));
  return [`${side}x${side}, ${colors} colors`, rows];
}

/** A header row, then a game ID and its known figures on each line. */
function readTsv(path) {
  const [header, ...lines] = readFileSync(path, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  const rows = lines.map((cells) => ({
    ...Object.fromEntries(header.map((name, at) => [name, Number(cells[at])])),
    board: parseBoard(cells[0]),
  }));
  return [path, rows];
}

function timeOne(solve, board, options) {
  const start = performance.now();
  const solution = solve(board, options);
  const ms = performance.now() - start;
  if (!replay(board, solution.moves).flooded) throw new Error('A route does not flood its board.');
  return { ...solution, ms };
}

/**
 * The solvers take turns at each board, so that a busy moment slows them alike.
 * They also take turns to go first, in case that costs more.
 */
function timeSolvers(solvers, rows, options) {
  const turns = rows.map(({ board }, row) => {
    const inTurn = (list) => (row % 2 ? list.toReversed() : list);
    return inTurn(inTurn(solvers).map((solve) => timeOne(solve, board, options)));
  });
  return solvers.map((_, at) =>
    summary(
      rows,
      turns.map((results) => results[at]),
    ),
  );
}

function summary(rows, results) {
  return {
    boards: rows.length,
    proven: results.filter(({ proven }) => proven).length,
    moves: sum(results.map(({ moves }) => moves.length)),
    'total ms': Math.round(sum(results.map(({ ms }) => ms))),
    'slowest ms': Math.round(Math.max(...results.map(({ ms }) => ms))),
    ...agreement(rows, results),
  };
}

/** Holds the results against whichever known figures the file has. */
function agreement(rows, results) {
  const matches = (holds) => rows.filter(holds).length;
  const figures = {};
  if ('optimum' in rows[0])
    figures['optima matched'] = matches((row, at) => row.optimum === results[at].moves.length);
  if ('best_known' in rows[0]) figures['best known'] = sum(rows.map((row) => row.best_known));
  if ('largest_region' in rows[0]) {
    figures['greedy matched'] = matches((row) => {
      const lengthBy = (strategy) => finish(greedyRoute(row.board, strategy)).length;
      return (
        row.largest_region === lengthBy(largestRegion) &&
        row.commonest_color === lengthBy(commonestColor)
      );
    });
  }
  return figures;
}

/** ColorFill reads square boards, one a line, in digits from 1. Its own clock leaves out Java's start. */
function timeColorFill(rows, jar) {
  const cwd = mkdtempSync(join(tmpdir(), 'colorfill-'));
  try {
    writeFileSync(
      join(cwd, 'boards.txt'),
      rows.map(({ board }) => board.tiles.map((color) => color + 1).join('')).join('\n'),
    );
    const output = execFileSync(
      'java',
      ['-jar', resolve(jar), '-benchmark', 'boards.txt', 'AStarPuchertStrategy'],
      { cwd, encoding: 'utf8' },
    );
    return {
      moves: Number(/(\d+) steps/.exec(output)[1]),
      'total ms': Number(/total=(\d+)/.exec(output)[1]),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Each level at the default size, and at the corners of the range. */
function benchDifficulty() {
  const table = {};
  for (const [width, colors] of [
    [5, 4],
    [4, 3],
    [4, 6],
    [10, 3],
    [10, 6],
  ]) {
    const row = (table[`${width}x${width}, ${colors} colors: median / slowest ms`] = {});
    for (const difficulty of ['easy', 'medium', 'hard']) {
      const times = Array.from({ length: 100 }, (_, seed) => {
        const start = performance.now();
        generateBoard(`bench ${seed}`, { width, colors, difficulty });
        return performance.now() - start;
      }).sort((a, b) => a - b);
      row[difficulty] = `${times[50].toFixed(1)} / ${times[99].toFixed(0)}`;
    }
  }
  console.table(table);
}

/** Times the solver beside ColorFill if its jar is given, and otherwise beside the release. */
export async function benchSolver({ tsv, jar, maxStates }) {
  const classic = generated(100, 14, 6);
  const others = jar ? [] : [generated(1000, 5, 4), generated(100, 20, 6), generated(10, 32, 10)];
  const released = jar
    ? null
    : await import(pathToFileURL(`${releasedPackage()}/dist/lib/engine/index.js`));

  for (const [name, rows] of tsv ? [readTsv(tsv)] : [classic, ...others]) {
    const [ours, theirs] = jar
      ? [...timeSolvers([solve], rows, { maxStates }), timeColorFill(rows, jar)]
      : timeSolvers([solve, released.solve], rows, { maxStates });
    const rival = jar ? 'ColorFill' : 'release';
    console.table({ [name]: ours, [rival]: theirs });
    console.log(`Time against ${rival}: ${(ours['total ms'] / theirs['total ms']).toFixed(2)}`);
  }
  if (!tsv && !jar) benchDifficulty();
}
