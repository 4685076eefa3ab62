// Builds site/: the demo, the builder, the embed page and Storybook. Every link in it is relative.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const LINKS = `<a href="storybook/">Storybook</a>`;

rmSync('site', { recursive: true, force: true });
// All of dist/ but the npm entries, so that whatever the demo links to is there.
for (const name of readdirSync('dist').filter((name) => name !== 'lib')) {
  cpSync(`dist/${name}`, `site/${name}`, { recursive: true });
}
writeFileSync(
  'site/index.html',
  readFileSync('dist/index.html', 'utf8').replace('<!-- site links -->', LINKS),
);
execSync('npx storybook build --quiet --output-dir site/storybook', { stdio: 'inherit' });
