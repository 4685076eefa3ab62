import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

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

/** Packs the project into a tarball in `folder`, and returns its path. */
export function pack(folder, ...options) {
  const printed = npm('.', 'pack', '--silent', '--pack-destination', folder, ...options);
  // The build prints first.
  return join(folder, printed.trim().split('\n').at(-1));
}
