// Builds site/: the demo, the builder, the embed page and Storybook. Every link in it is relative.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const LINKS = `<a href="storybook/?path=/docs/lesson-why-greedy-play-loses--docs">A ready lesson</a><a href="storybook/">Storybook</a>`;

rmSync('site', { recursive: true, force: true });
for (const name of ['flood-it-5x5.js', 'lang', 'embed.html', 'builder.html']) {
  cpSync(`dist/${name}`, `site/${name}`, { recursive: true });
}
writeFileSync(
  'site/index.html',
  readFileSync('dist/index.html', 'utf8').replace('<!-- site links -->', LINKS),
);
execSync('npx storybook build --quiet --output-dir site/storybook', { stdio: 'inherit' });
