import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseBoard, solve } from 'flood-it-5x5/engine';
import { analyzeBoard } from '../dist/lib/engine/analysis/board-analysis.js';
import { replay } from '../dist/lib/engine/flood.js';
import { seededBoard } from '../dist/lib/engine/generator.js';
import { finish } from '../dist/lib/engine/pausable.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function generated(count, side, colors) {
  const rows = Array.from({ length: count }, (_, seed) => ({
    board: seededBoard(`bench ${seed}`, side, side, colors),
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

function timeOurs(rows) {
  const results = rows.map(({ board }) => {
    const start = performance.now();
    const solution = solve(board);
    const ms = performance.now() - start;
    if (!replay(board, solution.moves).flooded)
      throw new Error('A route does not flood its board.');
    return { ...solution, ms };
  });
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
      const { largestRegion, commonestColor } = finish(analyzeBoard(row.board));
      return (
        row.largest_region === largestRegion.length && row.commonest_color === commonestColor.length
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

/** All that a solve allocates in typed arrays, freed or not: more than it ever holds at once. */
function allocatedKilobytes(board) {
  const Original = Int32Array;
  let bytes = 0;
  globalThis.Int32Array = class extends Original {
    constructor(...args) {
      super(...args);
      bytes += this.byteLength;
    }
  };
  solve(board);
  globalThis.Int32Array = Original;
  return Math.round(bytes / 1000);
}

export function benchSolver(tsv, jar) {
  const classic = generated(100, 14, 6);
  const sets = tsv
    ? [readTsv(tsv)]
    : jar
      ? [classic]
      : [generated(1000, 5, 4), classic, generated(5, 24, 6), generated(3, 32, 10)];
  const table = Object.fromEntries(sets.map(([name, rows]) => [name, timeOurs(rows)]));
  if (jar) table.ColorFill = timeColorFill(sets[0][1], jar);
  console.table(table);
  if (jar)
    console.log(
      `Time against ColorFill: ${(table[sets[0][0]]['total ms'] / table.ColorFill['total ms']).toFixed(2)}`,
    );
  if (!tsv)
    console.table(
      Object.fromEntries(
        sets.map(([name, [{ board }]]) => [
          name,
          { 'kB allocated by one solve': allocatedKilobytes(board) },
        ]),
      ),
    );
}
