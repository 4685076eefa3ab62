// Makes the site's docs from the README, the changelog and docs/.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { bundle } from './bundle.js';
import { examplePage } from './docs/example.js';
import { layOut } from './docs/layout.js';
import { renderMarkdown } from './docs/markdown.js';

const SHEETS = ['shared/page', 'shared/site-header', 'docs/layout', 'docs/text', 'docs/code'];

const ASSETS = {
  'docs.css': SHEETS.map((name) => readFileSync(`src/pages/${name}.css`, 'utf8')).join('\n'),
  'docs.js': await bundle('src/pages/docs/main.ts'),
  'examples/example.css': readFileSync('src/pages/docs/example.css'),
  'examples/example.js': await bundle('src/pages/docs/example.ts'),
};

/** Words for someone in the repository, and then, in a comment, those for someone who is already here. */
const TWO_WORDINGS = /<!-- not on the site -->.*?<!-- on the site: (.*?) -->/gs;

function readPage(name, path) {
  const markdown = readFileSync(path, 'utf8').replace(TWO_WORDINGS, '$1');
  return { name, ...renderMarkdown(markdown, name) };
}

/** Every file of the site's docs folder, by name. */
export function docsPages() {
  const files = { ...ASSETS };
  const pages = [readPage('index', 'README.md'), readPage('changelog', 'CHANGELOG.md')];
  for (const name of readdirSync('docs', { recursive: true }).sort()) {
    const path = `docs/${name}`;
    if (name.endsWith('.md')) pages.push(readPage(name.slice(0, -'.md'.length), path));
    else if (statSync(path).isFile()) files[name] = readFileSync(path);
  }
  for (const page of pages) {
    files[`${page.name}.html`] = layOut(page, pages);
    for (const example of page.examples) files[example.path] = examplePage(example, page.name);
  }
  return files;
}
