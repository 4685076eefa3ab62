// Builds dist/: the npm entries, the classic scripts, and the self-contained pages.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bundle, inlinePage } from './bundle.js';

const LANGUAGES = ['es', 'fr', 'de'];

function write(path, content) {
  mkdirSync(dirname(join('dist', path)), { recursive: true });
  writeFileSync(join('dist', path), content);
  return content;
}

rmSync('dist', { recursive: true, force: true });

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json'], { stdio: 'inherit' });

const scripts = {
  widget: write('flood-it-5x5.js', await bundle('src/script.ts', { shortenNames: true })),
};
for (const language of LANGUAGES) {
  scripts[language] = write(`lang/${language}.js`, await bundle(`src/lang/${language}.ts`));
}

const embed = await bundle('src/pages/embed/main.ts');
write('embed.html', inlinePage('src/pages/embed/embed.html', { ...scripts, embed }));

const builder = await bundle('src/pages/builder/main.ts', {
  constants: {
    EMBED_PAGE: readFileSync('dist/embed.html', 'utf8'),
    SCORM_SCRIPT: await bundle('src/pages/scorm/main.ts'),
  },
});
write('builder.html', inlinePage('src/pages/builder/builder.html', { builder }));

const demo = await bundle('src/pages/demo/main.ts');
write('index.html', inlinePage('src/pages/demo/index.html', { demo }));
