import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { minifySync } from 'vite';
import { bundle } from '../scripts/bundle.js';

/** The first match wins. */
const PARTS = {
  Lit: /node_modules/,
  Styles: /view\/.*(styles|colors)\.ts/,
  'English texts and languages': /view\/text|language|translations/,
  'Lesson, hint and analysis': /lesson|analysis|practice/,
  'The rest of the view': /view\//,
  Solver: /solver|pausable/,
  'Notation, settings and generation': /notation|settings|generate|puzzle-error/,
  'Rules, state and saved runs': /engine\//,
  'Element, input and events': /./,
};

/** Minifies and gzips each part alone, and shares out the script's real size in that proportion. */
export async function benchBytes() {
  const sources = Object.fromEntries(Object.keys(PARTS).map((name) => [name, '']));
  const sortIntoParts = {
    name: 'sort-into-parts',
    renderChunk(_, { modules }) {
      for (const [id, { code }] of Object.entries(modules)) {
        const path = id.replace(process.cwd(), '');
        sources[Object.keys(PARTS).find((name) => PARTS[name].test(path))] += code ?? '';
      }
    },
  };
  await bundle('src/script.ts', [sortIntoParts]);
  const options = { compress: false, mangle: { toplevel: true } };
  const sizes = Object.values(sources).map(
    (source) => gzipSync(minifySync('part.js', source, options).code).length,
  );

  const total = gzipSync(readFileSync('dist/flood-it-5x5.js')).length;
  const scale = total / sizes.reduce((sum, size) => sum + size);
  const shares = Object.keys(PARTS).map((name, at) => [
    name,
    { 'bytes gzipped': Math.round((sizes[at] * scale) / 100) * 100 },
  ]);
  console.table({ ...Object.fromEntries(shares), Total: { 'bytes gzipped': total } });
}
