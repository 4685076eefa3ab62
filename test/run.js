// Runs every test on the build, or with `engine` the engine's alone, which need no browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findChrome } from './support/find-browser.js';

/** Node's default leaves a core free, but a browser test waits for frames half of the time. */
const FILES_AT_ONCE = Math.min(availableParallelism() + 1, 8);

const ELEMENT_TESTS = ['node_modules/@web/test-runner/dist/bin.js'];

const nodeTestsIn = (folder) => [
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${FILES_AT_ONCE}`,
  ...readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => join(folder, file)),
];

/** Runs Node, and fails the whole run if it fails. Returns what it printed to a pipe. */
async function run(args, output = 'inherit') {
  const child = spawn(process.execPath, args, { stdio: ['ignore', output, output] });
  const printed = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk) => printed.push(chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) process.exitCode = 1;
  return Buffer.concat(printed);
}

if (process.argv[2] === 'engine') {
  await run(nodeTestsIn('test/engine'));
} else {
  process.env.CHROME_PATH = findChrome();
  // The two runners work side by side, and one report waits for the other's end.
  const [elementReport] = await Promise.all([run(ELEMENT_TESTS, 'pipe'), run(nodeTestsIn('test'))]);
  process.stdout.write(elementReport);
}
