// Builds site/: the front page, the builder, the lesson, the docs, the npm package and Storybook.
// Every link in it is relative.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { pack } from './npm.js';
import { fillParts } from './page-parts.js';
import { revealSiteOnly } from './site-header.js';

rmSync('site', { recursive: true, force: true });
// All of dist/ but the npm entries, so that whatever a page links to is there.
for (const name of readdirSync('dist').filter((name) => name !== 'lib')) {
  cpSync(`dist/${name}`, `site/${name}`, { recursive: true });
}
cpSync('dist/lesson.html', 'site/lesson-to-edit.html');
// In dist/ these link to no other page, since each is also used alone.
for (const path of ['site/builder.html', 'site/results.html', 'site/lesson.html']) {
  writeFileSync(path, fillParts(readFileSync(path, 'utf8')));
}
for (const name of readdirSync('site', { recursive: true })) {
  if (!name.endsWith('.html')) continue;
  writeFileSync(`site/${name}`, revealSiteOnly(readFileSync(`site/${name}`, 'utf8')));
}
// With no version in its name, links to it outlast a release.
renameSync(pack('site', '--ignore-scripts'), 'site/flood-it-5x5.tgz');
execSync('npx storybook build --quiet --output-dir site/storybook', { stdio: 'inherit' });
