import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

const STYLE = ['page', 'docs']
  .map((name) => readFileSync(`src/pages/${name}.css`, 'utf8'))
  .join('');

function toPage(markdown) {
  const body = marked
    .parse(markdown)
    .replace(
      /(href|src)="(?!\w+:)(?:docs\/)?(.+?)"/g,
      (_, name, path) => `${name}="${path.replace('.md', '.html')}"`,
    )
    .replace(
      /<h([23])>(.*?)</g,
      (_, level, text) => `<h${level} id="${text.toLowerCase().replaceAll(' ', '-')}">${text}<`,
    )
    .replaceAll('<table>', '<table tabindex="0">');
  return `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${/^# (.*)/.exec(markdown)[1]}</title><link rel="icon" href="data:,"><style>${STYLE}</style>
    <nav><a href="../index.html">Play</a><a href="index.html">All docs</a><a href="../builder.html">Builder</a>
    <a href="../flood-it-5x5.js" download>Script</a><a href="../flood-it-5x5-engine.js" download>Engine</a>
    <a href="../flood-it-5x5-wordpress.zip" download>WordPress plugin</a></nav><main>${body}</main>`;
}

/** The README and docs/ as web pages, by file name. */
export function docsPages() {
  const pages = { 'index.html': toPage(readFileSync('README.md', 'utf8')) };
  for (const name of readdirSync('docs')) {
    const content = readFileSync(`docs/${name}`);
    if (name.endsWith('.md')) pages[name.replace('.md', '.html')] = toPage(String(content));
    else pages[name] = content;
  }
  return pages;
}
