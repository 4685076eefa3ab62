import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { findChrome } from './find-browser.js';

const env = { ...process.env, CHROME_PATH: findChrome() };

const testsIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `${folder}/${file}`);

const nodeTests = ['test/engine', 'test/release', 'test/hosts', 'test/pages'].flatMap(testsIn);
const runs = [
  ['node_modules/@web/test-runner/dist/bin.js'],
  ['--test', '--test-reporter=spec', '--test-concurrency=2', ...nodeTests],
];

for (const args of runs) {
  if (spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
