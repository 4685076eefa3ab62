// A tripwire for accidents, such as a bundled library. Raise it when honest code passes it.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const gzipped = (file) => gzipSync(readFileSync(file)).length;

const script = gzipped('dist/flood-it-5x5.js');
const budgets = [
  ['dist/flood-it-5x5.js', script, 59_000],
  ['dist/embed.html, beyond the script', gzipped('dist/embed.html') - script, 10_000],
];

for (const [name, bytes, budget] of budgets) {
  console.log(`${bytes > budget ? '✖' : '✔'} ${name}: ${bytes} bytes gzipped, of ${budget}`);
  if (bytes > budget) process.exitCode = 1;
}
