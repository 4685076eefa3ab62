// Runs every test on the build, or with `engine` the engine's alone, which need no browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { findChrome } from './support/find-browser.js';
import { startBrowser } from './support/tabs.js';

/** More than there are cores, since a browser test waits for frames much of the time. */
const JOBS_AT_ONCE = Math.min(availableParallelism() + 1, 8);

const isEngineOnly = process.argv[2] === 'engine';

const elementJobs = () =>
  (process.env.BROWSERS ?? 'chromium').split(',').map((browser) => ({
    name: `test/element, in ${browser}`,
    args: ['node_modules/@web/test-runner/dist/bin.js', '--files', 'test/element/all.js'],
    env: { BROWSERS: browser },
  }));

/** The largest files first, so that no long one is left to run alone at the end. */
const nodeJobsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => join(folder, file))
    .sort((one, other) => statSync(other).size - statSync(one).size)
    .map((name) => ({ name, args: ['--test-reporter=spec', name] }));

/** Prints the job's report in one piece, with its time. Returns whether it passed. */
async function run({ name, args, env }, endpoint) {
  const start = Date.now();
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env, BROWSER_ENDPOINT: endpoint },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let report = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (report += text));
  const [status] = await once(child, 'close');
  const seconds = Math.round((Date.now() - start) / 1000);
  console.log(`${report}── ${name} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s\n`);
  return status === 0;
}

/** Takes one job after another, and lends them all one browser. */
async function work(jobs, failed) {
  let browser = null;
  for (let job; (job = jobs.shift());) {
    if (!isEngineOnly) browser ??= await startBrowser();
    if (await run(job, browser?.endpoint)) continue;
    failed.push(job.name);
    // It may have left its tabs in any state.
    await browser?.stop();
    browser = null;
  }
  await browser?.stop();
}

if (!isEngineOnly) process.env.CHROME_PATH = findChrome();
const jobs = isEngineOnly ? nodeJobsIn('test/engine') : [...elementJobs(), ...nodeJobsIn('test')];
const failed = [];
await Promise.all(Array.from({ length: JOBS_AT_ONCE }, () => work(jobs, failed)));
console.log(failed.length ? `Failed: ${failed.join(', ')}` : 'All tests passed.');
process.exitCode = failed.length ? 1 : 0;
