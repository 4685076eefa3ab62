// Builds dist/: the npm entries, the classic scripts, the engine as one file, the self-contained
// pages, the WordPress plugin, and the docs as pages.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { runnerImport } from 'vite';
import { bundle, bundledImports, bundleModule } from './bundle.js';
import { docsPages } from './docs-pages.js';
import { lessonPage } from './lesson.js';
import { fillParts } from './page-parts.js';
import { placeholderCss } from './placeholder.js';

const entries = { 'flood-it-5x5.js': 'src/script.ts' };
for (const file of readdirSync('src/lang')) {
  entries[`lang/${basename(file, '.ts')}.js`] = `src/lang/${file}`;
}
entries['class.html'] = 'src/pages/assignment/assignment.html';
for (const page of ['embed', 'builder', 'results']) {
  entries[`${page}.html`] = `src/pages/${page}/${page}.html`;
}

rmSync('dist', { recursive: true, force: true });

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });

function write(name, content) {
  const path = join('dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

for (const [name, entry] of Object.entries(entries)) write(name, await bundle(entry));
write('index.html', fillParts(await bundle('src/pages/home/index.html')));
write('flood-it-5x5.css', placeholderCss());
write('flood-it-5x5-engine.js', await bundleModule('src/engine/index.ts'));
write('lesson.html', await lessonPage());
for (const [name, content] of Object.entries(docsPages())) write(`docs/${name}`, content);

const { module: wordpress } = await runnerImport('./src/wordpress/zip.ts', {
  plugins: [bundledImports()],
});
write(wordpress.PLUGIN_ZIP_NAME, wordpress.pluginZip());
