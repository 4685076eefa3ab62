import { execFileSync } from 'node:child_process';

/**
 * Runs the npm that started this script, and returns what it prints. On Windows `npm` is a batch
 * file, which cannot be started without a shell.
 */
export function npm(cwd, ...args) {
  return execFileSync(process.execPath, [process.env.npm_execpath, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}
