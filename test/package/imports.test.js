import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

/** Imports of types count too, since a reader has to follow them. */
function importsOf(file) {
  const paths = readFileSync(file, 'utf8').matchAll(/(?:from|import) '(\.[^'?]*)\.js'/g);
  return Array.from(paths, ([, path]) => join(dirname(file), `${path}.ts`)).filter(existsSync);
}

test('no import runs in a circle, in the source or the stories', () => {
  const sound = new Set();
  function follow(file, way) {
    assert.ok(!way.includes(file), [...way.slice(way.indexOf(file)), file].join(' → '));
    if (sound.has(file)) return;
    for (const next of importsOf(file)) follow(next, [...way, file]);
    sound.add(file);
  }
  for (const folder of ['src', 'stories', '.storybook']) {
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
    for (const name of files) follow(join(folder, name), []);
  }
});
