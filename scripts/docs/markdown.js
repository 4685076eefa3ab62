// Turns one Markdown file into the text of a page.
import { Marked, Renderer } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';
import { highlight } from '../highlight.js';
import { exampleFigure, isExample } from './example.js';

const LANGUAGES = {
  css: 'CSS',
  html: 'HTML',
  js: 'JavaScript',
  json: 'JSON',
  sh: 'Shell',
  svelte: 'Svelte',
  text: 'Text',
  ts: 'TypeScript',
  tsx: 'React',
  vue: 'Vue',
  yaml: 'YAML',
  markdown: 'Markdown',
  astro: 'Astro',
};

/** A table with a longer row than this, in characters, is stacked on a phone. */
const LONGEST_PHONE_ROW = 70;

/** On the site the README is index.html, in one folder with the changelog and the rest. */
const toSitePath = (path) =>
  path
    .replace(/^docs\//, '')
    .replace(/^\.\.\/README\.md/, 'index.md')
    .replace(/^(\.\.\/)?CHANGELOG/, 'changelog')
    .replace(/^([\w./-]+)\.md(?=#|$)/, '$1.html');

const plainText = (html) => html.replace(/<.*?>/g, '').replaceAll('"', '&quot;');

const codeBlock = ({ text, lang }) => `<div class="code">
  <div class="code-bar"><span>${LANGUAGES[lang] ?? lang ?? ''}</span>
  <span role="status"></span><button class="copy">Copy</button></div>
  <pre><code>${highlight(text, lang)}</code></pre></div>`;

/** Each cell carries its column's name, to show where the rows are stacked. */
function table(token) {
  const labels = token.header.map(({ tokens }) => plainText(this.parser.parseInline(tokens)));
  const isWordy = token.rows.some(
    (row) => row.map(({ text }) => text).join('').length > LONGEST_PHONE_ROW,
  );
  let cell = 0;
  const html = Renderer.prototype.table
    .call(this, token)
    .replace(/<td\b/g, () => `<td data-label="${labels[cell++ % labels.length]}"`);
  return `<div class="table${isWordy ? ' wordy' : ''}" tabindex="0" role="group"
    aria-label="Table: ${labels.join(', ')}">${html}</div>`;
}

/** The page's title and its other headings as HTML, its body, and the examples that it frames. */
export function renderMarkdown(markdown, name) {
  const examples = [];
  let isNextShown = true;

  const renderer = {
    table,
    html({ text }) {
      if (text.includes('<!-- not shown:')) isNextShown = false;
      return text.replace(/(href|src)="(.*?)"/g, (_, key, path) => `${key}="${toSitePath(path)}"`);
    },
    code(token) {
      const runs = isNextShown && isExample(token);
      isNextShown = true;
      if (!runs) return codeBlock(token);
      const number = examples.length + 1;
      const example = {
        code: token.text,
        path: `examples/${name}-${number}.html`,
        title: `Example ${number}: ${plainText(getHeadingList().at(-1)?.text ?? name)}`,
      };
      examples.push(example);
      return exampleFigure(example, codeBlock(token));
    },
  };
  function walkTokens(token) {
    if (token.href) token.href = toSitePath(token.href);
  }

  const html = new Marked(gfmHeadingId(), { renderer, walkTokens }).parse(markdown);
  const headings = getHeadingList();
  const { id = name, text = name } = headings.find(({ level }) => level === 1) ?? {};
  return {
    title: { id, text },
    headings: headings.filter(({ level }) => level === 2 || level === 3),
    body: html.replace(/<h1 .*?<\/h1>/, ''),
    examples,
  };
}
