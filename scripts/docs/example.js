// An HTML example runs as a page of its own, framed beside its code.

const HOLDS_TAG = /<flood-it-5x5/;
const HOLDS_EMBED = /<iframe[^>]*embed\.html/;
const LOADS_SCRIPT = /<script[^>]*flood-it-5x5\.js/;
/** Puzzles in a row, or the layout that starts at 600 px, need more room than is beside the code. */
const NEEDS_ROOM = /display: *(flex|grid)|width(: *|=")([6-9]\d\d|\d{4})/;
/** Under more lines of code than this, the result would be out of sight. */
const MOST_LINES_ABOVE = 20;

const CONSOLE = `<div class="console"><span>Console</span>
  <div role="log" aria-label="What the example logs"></div></div>`;

export const isExample = ({ lang, text }) =>
  lang === 'html' && (HOLDS_TAG.test(text) || HOLDS_EMBED.test(text));

const isRoomy = (code) => NEEDS_ROOM.test(code) && code.split('\n').length <= MOST_LINES_ABOVE;

export const exampleFigure = ({ code, path, title }, codeBlock) =>
  `<div class="example${isRoomy(code) ? ' roomy' : ''}">${codeBlock}
    <div class="result"><div>
      <div class="result-bar">Live result</div>
      <iframe src="${path}" title="${title}" loading="lazy"></iframe>
      ${code.includes('console.log') ? CONSOLE : ''}
    </div></div>
  </div>`;

/** The code, unchanged, after a head that makes its addresses start at the top of the site. */
export function examplePage({ code, title }, pageName) {
  const lacksScript = HOLDS_TAG.test(code) && !LOADS_SCRIPT.test(code);
  return `<!doctype html>
${code.includes('<html') ? '' : '<html lang="en">'}
<meta charset="utf-8">
<title>${title}</title>
<base href="../../">
<link rel="canonical" href="docs/${pageName}.html">
<link rel="stylesheet" href="docs/examples/example.css">
<script src="docs/examples/example.js"></script>
${lacksScript ? '<script src="flood-it-5x5.js" defer></script>' : ''}
<body>
${code}
`;
}
