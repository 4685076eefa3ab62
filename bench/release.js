import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { npm } from '../scripts/npm.js';

const COMMIT = 'da1259c';
const CACHE = `node_modules/.cache/release-${COMMIT}`;

/** The folder of the last release's package, built from this repository's history on first use. */
export function releasedPackage() {
  const folder = `${CACHE}/node_modules/flood-it-5x5`;
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${CACHE}/package.json`, '{}');
    npm(CACHE, 'install', '--allow-git=all', `git+${pathToFileURL('.')}#${COMMIT}`);
  }
  return folder;
}
